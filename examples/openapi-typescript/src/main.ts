// The entry point: guard stdout, read the settings, then serve.
import { PublicError } from "./runtime/errors.ts";
import { configureLog, log } from "./runtime/log.ts";
import { guardStdout } from "./runtime/stdout.ts";
import * as settings from "./settings.ts";

const wire = guardStdout();
process.setSourceMapsEnabled(true); // Stacks then name your source, not the bundle.
try {
  settings.load();
  configureLog(settings.text("LOG_LEVEL"), settings.secrets());
  settings.reportMissing();

  const { createServer } = await import("./server.ts"); // Only now is it safe for an import to print.
  const { withState } = await import("./runtime/state.ts");
  await withState(async (state) => {
    const create = () => createServer(state);
    create(); // A component that cannot be registered should stop the server now, and say why.
    process.on("uncaughtException", (error) => log.error(error)); // A forgotten await, for one.
    await (await import("./runtime/stdio.ts")).serve(create, wire);
  });
  process.exit(0); // An open timer or socket must not keep the process alive.
} catch (error) {
  log.error(error instanceof PublicError ? error.message : error);
  process.exit(1);
}
