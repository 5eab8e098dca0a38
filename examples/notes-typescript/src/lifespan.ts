// What the server opens once at start-up, shares between calls, and closes when it stops.

/**
 * Give it a field for each thing that calls share, such as an HTTP client or a pool.
 * Each component gets it as the second argument of register(server, state).
 */
export type State = Record<string, never>;

export async function start(): Promise<State> {
  return {};
}

export async function stop(_state: State): Promise<void> {
  // Close here what start() opened.
}
