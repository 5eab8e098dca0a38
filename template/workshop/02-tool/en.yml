title: A first tool
minutes: 15
words:
  search:
    description: Find the user's notes that mention a word, and return their names.
    query: The word to look for. Case and accents are ignored.
    nothing: No note mentions that. Try another word.
checks:
  described: The tool has a description of your own, of six words or more
  parameter: "{{ s.search.query }} has a description of your own, of two words or more"
  finds: It returns the notes that mention the word, and no others
  folds: It ignores case and accents
  nothing: When nothing matches, it says so in words
hints:
  - Write the description for a colleague who cannot see the code. What does the tool look through, and what comes back?
  - Inside the loop, `notes.read(name)` is the note's text. Add the name only if that text has `{{ s.search.query }}` in it. Pass **both** through `notes.fold` before you compare.
  - |
    An empty string counts as false, which gives a short way to say that nothing matched:

    {{ solution(tool(s.search.id), "found = []", "return") }}
