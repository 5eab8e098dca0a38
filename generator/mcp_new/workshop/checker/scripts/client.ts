// Stands in for tests/client.ts in a copy of the project, where that file becomes own.client.ts.
// When a test fails, this prints the last error that a tool gave it, which no assertion shows.
import { clientTest as ownTest } from "./own.client.ts";

export * from "./own.client.ts";

export const clientTest: typeof ownTest = (name, body, ...options) =>
  ownTest(
    name,
    async (client) => {
      let said: string | undefined;
      const transport = client.transport!;
      const deliver = transport.onmessage;
      transport.onmessage = (message: any, extra) => {
        if (message.result?.isError) said = message.result.content?.[0]?.text;
        deliver?.(message, extra);
      };
      try {
        await body(client);
      } catch (error) {
        if (said) console.error(`Tool failed: ${JSON.stringify(said)}`);
        throw error;
      }
    },
    ...options,
  );
