// One line for each file in this folder: export * as name from "./name.ts";
export * as read_note from "./read_note.ts";
export * as search_notes from "./search_notes.ts";
