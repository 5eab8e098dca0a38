// The lifespan of the tests' shop. The Python one does the same.
import { setTimeout as sleep } from "node:timers/promises";
import { log } from "./runtime/log.ts";
import * as settings from "./settings.ts";

export type State = { access: string; calls: number; milliseconds: number };

export async function start(): Promise<State> {
  const milliseconds = settings.number("CLEAN_UP", 0, 0, 9000);
  const state = { access: settings.SHOP_ACCESS.get(), calls: 0, milliseconds };
  setInterval(() => {}, 1000); // Never cleared.
  log.info("shop opened");
  return state;
}

export async function stop(state: State): Promise<void> {
  await sleep(state.milliseconds);
  log.info("shop closed");
}
