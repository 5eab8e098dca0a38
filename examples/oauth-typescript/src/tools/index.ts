// One line for each file in this folder: export * as name from "./name.ts";
export * as count_words from "./count_words.ts";
