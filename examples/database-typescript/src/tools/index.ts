// One line for each file in this folder: export * as name from "./name.ts";
export * as describe_table from "./describe_table.ts";
export * as list_tables from "./list_tables.ts";
export * as query from "./query.ts";
