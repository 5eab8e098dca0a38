import type { McpServer } from "@modelcontextprotocol/server";
import * as z from "zod";

const Input = z.object({
  text: z.string().describe("The text to measure."),
});

const Counts = z.object({
  words: z.int().describe("Runs of characters between spaces."),
  characters: z.int().describe("All characters, spaces included."),
});

function countWords({ text }: z.infer<typeof Input>): z.infer<typeof Counts> {
  return { words: text.match(/\S+/g)?.length ?? 0, characters: [...text].length };
}

export function register(server: McpServer): void {
  server.registerTool(
    "count_words",
    {
      title: "Count words",
      description: "Count the words and characters in a text.",
      inputSchema: Input,
      outputSchema: Counts,
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    (input) => ({ structuredContent: countWords(input) }),
  );
}
