// One line for each file in this folder: export * as name from "./name.ts";
export * as create_order from "./create_order.ts";
export * as get_book from "./get_book.ts";
export * as list_books from "./list_books.ts";
