// Node has one thread, so long work must pause for the server to answer anybody else.
import { setImmediate } from "node:timers/promises";
import { currentSignal } from "./runtime/cancellation.ts";

const TURN_MS = 1; // Node accepts one connection a turn, so a crowd of clients needs many.

/** Work that yields wherever it could pause. */
export type Steps<Result> = Generator<void, Result>;

let queue: Promise<unknown> = Promise.resolve();

/** Waits for earlier work, then runs in short turns. It stops if the call is cancelled. */
export function inTurns<Result>(steps: Steps<Result>): Promise<Result> {
  const signal = currentSignal();
  const result = queue.then(async () => {
    for (;;) {
      await setImmediate();
      signal?.throwIfAborted();
      for (const end = performance.now() + TURN_MS; performance.now() < end; ) {
        const step = steps.next();
        if (step.done) return step.value;
      }
    }
  });
  queue = result.catch(() => {});
  return result;
}

/** Runs to the end with no pause, unless the call is already cancelled. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  currentSignal()?.throwIfAborted();
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
