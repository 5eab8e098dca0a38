import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";

const Args = z.object({
  topic: z.string().describe("What to explain."),
});

export function register(server: McpServer): void {
  server.registerPrompt(
    "explain",
    {
      title: "Explain a topic",
      description: "Ask for a short explanation with an example.",
      argsSchema: Args,
    },
    ({ topic }) => {
      const text = `Explain ${topic} in plain words, with one example.`;
      return { messages: [{ role: "user", content: { type: "text", text } }] };
    },
  );
}
