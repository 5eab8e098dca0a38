// Run the project's lifespan.
import { type State, start, stop } from "../lifespan.ts";
import { MissingSetting } from "../settings.ts";

/** If the lifespan lacks a setting, the server still starts, and calls say which to set. */
export async function withState(use: (state: State) => Promise<void>): Promise<void> {
  let state: State;
  try {
    state = await start();
  } catch (error) {
    if (!(error instanceof MissingSetting)) throw error;
    return use(unopened(error));
  }
  await use(state).finally(() => stop(state));
}

function unopened(error: Error): State {
  return new Proxy({} as State, {
    get() {
      throw error;
    },
  });
}
