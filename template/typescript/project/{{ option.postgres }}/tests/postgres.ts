import { test } from "node:test";
import { clientTest } from "./client.ts";

/** These tests need DATABASE_URL in the environment. Any database will do: they change nothing. */
export const skip = process.env.DATABASE_URL ? false : "needs DATABASE_URL";

export const databaseTest: typeof clientTest = skip ? (name) => test(name, { skip }) : clientTest;
