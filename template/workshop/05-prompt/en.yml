title: A prompt
minutes: 10
words:
  summarize:
    reader: reader
    reader_help: Who the summary is for.
    anyone: a colleague
    task: Summarize this note in three points for {reader}.
checks:
  carries: Given only a name, the message carries the note's text
  asks: It says what to do with the note, with no gap where the reader goes
  reader: The message names the reader that the user gave
  described: "{{ w.summarize.reader }} has a description, for the user's form"
  missing: A missing note is an error that names it
hints:
  - &first The function returns the words that the user would otherwise type. Get the note's text with `notes.read`, and build one string from a request and that text.
  - &second Copy the line of `{{ s.name }}` and rename it `{{ w.summarize.reader }}`. A default makes it optional. {{ pick('Put `= "a colleague"` before the comma.', 'Put `.default("a colleague")` after `z.string()`, and read it as `args.reader`.') }}
  - |
    In `{{ prompt(s.summarize.id) }}`, use this in place of your own version of it:

    {{ solution(prompt(s.summarize.id)) }}
advice:
  carries: *first
  asks: Start the message with a whole request, such as "Summarize this note". Give `{{ w.summarize.reader }}` a default, so that it is never empty.
  reader: *second
  described: Describe it as `{{ s.name }}` is described, with {{ pick("`Annotated` and `Field`", "`.describe(...)`") }}.
  missing: '{{ pick("Catch `FileError` as `error`, and raise `MCPError(INVALID_PARAMS, str(error))`.", "`notes.read` already throws the right error. Do not catch it.") }}'
questions:
  - ask: Does your server send a prompt to the model?
    answer: No. It returns the message, and the host decides what to do with it.
  - ask: Why is a prompt's argument always a string?
    answer: A person types it into a form.
