label: "Blank: one small example of each component"
description: An MCP server.
count:
  title: Count words
  description: Count the words and characters in a text.
  text: The text to measure.
  words: Runs of characters between spaces.
  characters: All characters, spaces included.
about:
  title: About this server
  description: Say what this server is for.
  text: This server counts words and explains topics.
explain:
  title: Explain a topic
  description: Ask for a short explanation with an example.
  topic: What to explain.
  text: "Explain {topic} in plain words, with one example."
