title: Streamable HTTP and a token
minutes: 15
words: {}
checks:
  serves: Over HTTP, a search with the token is answered
  no_token: A request with no token gets 401
  wrong_token: A request with a wrong token gets 401
  host: The host from lesson 7 still works
hints:
  - "`mcp-new update` refuses to run until everything is committed. `git status` shows what is not."
  - 'If git asks who you are, tell it for this project alone: `git config user.name "Your Name"`, then `git config user.email you@example.com`.'
  - &third Give both options, `--set transport=http --set auth=token`. Then open `.env`, which your editor may hide, and add `MCP_TRANSPORT=stdio` on a line of its own.
advice:
  serves: Commit, then run `mcp-new update --set transport=http --set auth=token`. Keep the `MCP_TOKEN` that it writes to `.env`.
  no_token: *third
  wrong_token: *third
  host: Open `.env`, not `.env.example`. Add `MCP_TRANSPORT=stdio` on a line of its own, with no `#` before it.
questions:
  - ask: Why does HTTP need a token, when stdio did not?
    answer: Over stdio, only the host that started the server can talk to it. Any program can reach a port.
  - ask: Why is the token in `.env`, and not in the code?
    answer: Git ignores `.env`, so sharing the code does not share the secret.
