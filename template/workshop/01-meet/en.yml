title: Meet your server
minutes: 15
words:
  list:
    id: list_notes
    title: List notes
    description: List the names of all the user's notes, one per line.
    log: "Notes found: {count}"
checks:
  returns: "{{ w.list.id }} returns the name of every note"
  quiet: With LOG_LEVEL=error, a call prints nothing
hints:
  - &first The client gets only what the function **returns**. Look at the `return` line. What does it send now?
  - &second A print cannot be switched off, and a log line can. `{{ pick("logger.info", "log.info") }}` takes the same text as `{{ pick("print", "console.log") }}`. When you finish, no print is left.
  - |
    In `{{ tool(w.list.id) }}`, use this in place of your own version of it:

    {{ solution(tool(w.list.id)) }}
advice:
  returns: *first
  quiet: *second
questions:
  - ask: Why must a server on stdio keep its own text off stdout?
    answer: The client reads each line of stdout as a JSON-RPC message. Other text belongs on stderr.
  - ask: How does the client know which request an answer belongs to?
    answer: The answer repeats the request's `id`.
