title: A prompt
minutes: 10
words:
  summarize:
    reader: reader
    reader_help: Who the summary is for.
    anyone: a colleague
    task: Summarize this note in three points for
checks:
  carries: Given only a name, the message carries the note's text
  asks: It says what to do with the note, with no gap where the reader goes
  reader: The message names the reader that the user gave
  described: "{{ w.summarize.reader }} has a description, for the user's form"
  missing: A missing note is an error that names it
hints:
  - The function returns the words that the user would otherwise type. Build one string from a request and `text`.
  - Copy the line of `{{ s.name }}` and rename it `{{ w.summarize.reader }}`. A default makes it optional. {{ pick('Put `= "a colleague"` before the comma.', 'Put `.default("a colleague")` after `z.string()`, and read it as `args.reader`.') }}
  - |
    The argument, and the message:

    {{ solution(prompt(s.summarize.id), w.summarize.reader ~ ":") }}

    {{ solution(prompt(s.summarize.id), "return") }}
