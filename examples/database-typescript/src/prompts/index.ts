// One line for each file in this folder: export * as name from "./name.ts";
export * as analyze_data from "./analyze_data.ts";
