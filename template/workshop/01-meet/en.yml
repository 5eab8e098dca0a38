title: Meet your server
minutes: 15
words:
  list:
    id: list_notes
    title: List notes
    description: List the names of all the user's notes, one per line.
    log: "Notes found:"
checks:
  returns: "{{ w.list.id }} returns the name of every note"
  quiet: With LOG_LEVEL=error, a call prints nothing
hints:
  - The client gets only what the function **returns**. Look at the `return` line. What does it send now?
  - A print cannot be switched off, and a log line can. `{{ pick("logger.info", "log.info") }}` takes the same text as `{{ pick("print", "console.log") }}`. When you finish, no print is left.
  - |
    The function ends like this:

    {{ solution(tool(w.list.id), ".info(", "return") }}
