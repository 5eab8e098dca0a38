title: A read-only database tool, and a clean check
minutes: 20
words:
  query:
    title: Query the shop
    description: Run one read-only SQLite statement on the shop's users and orders.
    sql: One statement, such as SELECT count(*) FROM users.
    only_select: Only SELECT is allowed.
    failed: The query failed.
    lazy: Loaded on first use, so that the rest of the server still runs on an older Node.
checks:
  node: Node is {{ starter("database").node }} or newer, as this lesson needs
  named: There is a read-only tool named query, a name that every host accepts
  reads: A query that starts with WITH is answered
  refuses: A write that starts with WITH is refused
  intact: The rows are all still there
  unfiltered: Any other read reaches the database too
  explains: A typo gets SQLite's own message, so that the model can correct it
  clean: mcp-new check finds nothing
hints:
  - &first This lesson is mostly deleting. `database.query` refuses every write by itself, so the `if` on the text can go.
  - &second '{{ pick("`str(error)` is the message that the model needs.", "`database.query` already throws a `PublicError` with the right message. Remove the `try` and `catch`, and the import that is then unused.") }} The name to change is in `register`.'
  - |
    In `{{ tool("query") }}`, use this in place of your own version of it:

    {{ solution(tool("query")) }}
advice:
  node: Install the LTS from https://nodejs.org, open a new terminal, and run `node --version`.
  named: The name that hosts see is in `register`. Make it `query`, and keep the read-only annotation.
  reads: *first
  refuses: Leave the refusal to `database.query`, and let its error reach the model as an error.
  intact: Send every statement through `database.query`. Do not open the database yourself.
  unfiltered: *first
  explains: *second
  clean: Run `mcp-new check`. Each finding comes with its remedy.
questions:
  - ask: Why not allow just the statements that start with `SELECT`?
    answer: That refuses harmless ones, and text is easy to disguise. A read-only connection refuses every write.
  - ask: Why pass SQLite's own message to the model?
    answer: It names the mistake, so the model can correct its query and try again.
