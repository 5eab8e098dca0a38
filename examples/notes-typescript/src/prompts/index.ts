// One line for each file in this folder: export * as name from "./name.ts";
export * as summarize_note from "./summarize_note.ts";
