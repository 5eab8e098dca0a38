// The entry point: guard stdout, read the settings, then serve.
import { log, setLevel } from "./runtime/log.ts";
import { PublicError } from "./runtime/errors.ts";
import { guardStdout } from "./runtime/stdout.ts";
import * as settings from "./settings.ts";

const wire = guardStdout();
try {
  settings.load();
  setLevel(settings.choice("LOG_LEVEL", "info", ["debug", "info", "warning", "error"]));

  const { createServer } = await import("./server.ts"); // Only now is it safe for an import to print.
  (await import("./runtime/stdio.ts")).serve(createServer, wire);
} catch (error) {
  log.error(error instanceof PublicError ? error.message : error);
  process.exit(1);
}
