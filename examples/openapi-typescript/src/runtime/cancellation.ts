// Let code that a tool calls see that the call was cancelled, without passing a signal down.
import { AsyncLocalStorage } from "node:async_hooks";

export const signals = new AsyncLocalStorage<AbortSignal>();

/** Aborted when the client of the running call cancels it or leaves. */
export function currentSignal(): AbortSignal | undefined {
  return signals.getStore();
}
