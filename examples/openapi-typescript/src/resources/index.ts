// One line for each file in this folder: export * as name from "./name.ts";
