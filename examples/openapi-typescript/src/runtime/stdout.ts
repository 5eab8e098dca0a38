// Stdout carries the protocol, and one stray print corrupts it. Node cannot move a file
// descriptor, so each way of writing to it is pointed at stderr instead.
import type { SpawnOptions } from "node:child_process";
import type { Writable } from "node:stream";

const fs = process.getBuiltinModule("fs");
const children = process.getBuiltinModule("child_process");

/** Returns the real stdout. From now on, all else that is written there goes to stderr. */
export function guardStdout(): Writable {
  const wire = process.stdout;
  Object.defineProperty(process, "stdout", { value: process.stderr });

  for (const name of ["write", "writev", "writeFile", "appendFile"]) {
    for (const variant of [name, `${name}Sync`]) {
      rewrite(fs, variant, ([file, ...rest]) => [file === 1 ? 2 : file, ...rest]);
    }
  }
  rewrite(children.ChildProcess.prototype, "spawn", (args) => args.map(keepOffTheWire));
  for (const name of ["spawnSync", "execSync", "execFileSync"]) {
    rewrite(children, name, (args) => args.map(keepOffTheWire));
  }
  process.getBuiltinModule("module").syncBuiltinESMExports();
  return wire;
}

/** A child process that would inherit stdin and stdout gets nothing and stderr. */
function keepOffTheWire(options: unknown): unknown {
  const stdio = (options as SpawnOptions | undefined)?.stdio;
  if (stdio === "inherit") return { ...(options as object), stdio: ["ignore", 2, 2] };
  if (!Array.isArray(stdio)) return options;
  const moved = stdio.map((to, fd) => {
    const target = to === "inherit" ? fd : to;
    return target === 0 ? "ignore" : target === 1 ? 2 : to;
  });
  return { ...(options as object), stdio: moved };
}

function rewrite(owner: object, name: string, change: (args: unknown[]) => unknown[]): void {
  const changed = new Proxy(Reflect.get(owner, name), {
    apply: (original, self, args) => Reflect.apply(original, self, change(args)),
  });
  Reflect.set(owner, name, changed);
}
