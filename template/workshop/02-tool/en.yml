title: A first tool
minutes: 15
words:
  search:
    description: Find the user's notes that mention a word, and return their names.
    query: The word to look for. Case and accents are ignored.
    nothing: No note mentions that. Try another word.
checks:
  described: The description has six words or more, and says that it searches notes
  parameter: "{{ s.search.query }} has a description of your own, of two words or more"
  finds: It returns the notes that mention the word, and no others
  folds: It ignores case and accents
  nothing: When nothing matches, it says so in words
hints:
  - Write the description for a colleague who cannot see the code. What does the tool look through, and what comes back?
  - &second Inside the loop, `notes.read(name)` is the note's text. Add the name only if that text has `{{ s.search.query }}` in it. Pass **both** through `notes.fold` before you compare.
  - |
    In `{{ tool(s.search.id) }}`, use this in place of your own version of it:

    {{ solution(tool(s.search.id)) }}
advice:
  described: Write the description for a colleague who cannot see the code. Say that the tool looks through the **notes**, and what comes back. It goes {{ pick("between the triple quotes under `def`", "after `description:`, in `register`") }}.
  parameter: Say what to pass in the text inside `{{ pick("Field(description=...)", ".describe(...)") }}`.
  finds: *second
  folds: '`notes.fold` has to be applied twice: to the note''s text, and to `{{ s.search.query }}`.'
  nothing: After the loop, see whether `found` is empty. If it is, return a sentence that says so.
questions:
  - ask: A model never calls your tool, though the code is right. What do you change first?
    answer: The description. With the name and the parameters, it is all that the model has to go on.
  - ask: What happens to a tool that is written but never registered?
    answer: It is not in `tools/list`, so no client knows of it or can call it.
