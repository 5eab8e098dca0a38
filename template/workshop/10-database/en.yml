title: A read-only database tool, and a clean check
minutes: 20
words:
  query:
    title: Query the shop
    description: Run one read-only SQLite statement on the shop's users and orders.
    sql: One statement, such as SELECT count(*) FROM users.
    only_select: Only SELECT is allowed.
    failed: The query failed.
checks:
  node: Node is {{ starter("database").node }} or newer, as this lesson needs
  named: There is a read-only tool named query, a name that every host accepts
  reads: A query that starts with WITH is answered
  refuses: A write that starts with WITH is refused
  intact: The rows are all still there
  explains: A typo gets SQLite's own message, so that the model can correct it
  clean: mcp-new check finds nothing
hints:
  - This lesson is mostly deleting. `database.query` refuses every write by itself, so the test at `TODO 1` can go.
  - '{{ pick("`str(error)` is the message that the model needs.", "`database.query` already throws a `PublicError` with the right message. Remove the `try` and `catch`, and the import that is then unused.") }} The name to change is in `register`.'
  - |
    All that is left of the function's work:

    {{ solution(tool("query"), pick("try:", "return database"), pick("raise", "")) }}
