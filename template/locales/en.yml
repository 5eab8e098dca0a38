ask:
  name: Project name
  language: Programming language
  starter: Start from
  engine: Which database?
  components: What will it offer?
  transport: How will clients reach it?
  auth: Who may call it?
  description: One-line description
  extras: Anything else?
components:
  tools: "Tools: functions that the model calls"
  resources: "Resources: data that the host reads"
  prompts: "Prompts: messages that the user picks"
transports:
  stdio: "stdio: the host starts it on this computer"
  http: "HTTP: it runs as a service that can be shared"
auths:
  none: "Anyone on this computer"
  token: "Whoever has a shared token"
  oauth: "Whoever signs in through OAuth"
extras:
  docker: 'Docker: a Dockerfile, and deploy files for HTTP'
  ci: 'CI: a GitHub Actions workflow'
  publish: 'Publishing: a package, a registry entry and a bundle'
dropped: 'The template no longer has {files}, so Copier deleted each. If you had edited one, get it back with: git restore FILE'
invalid:
  in_the_way: 'Nothing was changed, because the template would write over your own {files}. Move each file away, commit, and update again.'
  # The wizard has room for about 40 characters, so the suggestion comes first.
  name_letters: 'Try "{better}": a name needs Latin letters, and no control characters.'
  name_long: 'Try "{better}": hosts leave room for a name of 40 characters.'
  name_digit: 'Try "{better}": a name cannot start with a digit.'
  name_taken: 'Try "{better}": "{name}" belongs to a dependency, a command or a host.'
  components: Pick at least one of tools, resources and prompts.
  auth: Auth applies to HTTP only. Choose the http transport, or no auth.
  description: Keep the description to one line of at most 500 characters.
answers_note: Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
env: # For .env.example. A setting with no text here shares that of the one before it.
  intro: |
    Copy this file to .env and uncomment what you need. The environment wins over .env.
    Paths may start with ~ or be relative to this folder.
  required: Required.
  secret: 'It is a secret: keep it in .env, never here.'
  LOG_LEVEL: 'How much to log to stderr: debug, info, warning or error.'
  MCP_TRANSPORT: http, or stdio for a host that starts the server itself.
  MCP_ALLOWED_HOSTS: Public names that a proxy or container is reached by, separated by commas.
  MCP_STATE_KEY: The same secret of 32 or more characters on every replica lets a confirmation finish on any.
  MCP_AUTH_BY_PROXY: This server has no auth, so it stays on loopback. Set this only if a proxy in front has auth.
  MCP_TOKEN: 'The secret that clients send as "Authorization: Bearer ...". Keep it in .env, never here.'
  MCP_OAUTH_ISSUER: Who issues the access tokens, exactly as their "iss" says, and the URL that clients call.
  MCP_OAUTH_SCOPES: The scopes that every token needs, and its "aud" if that is not MCP_PUBLIC_URL.
publish:
  folder: Folder
  file: File
  data: Where your data is. Leave it empty to use the samples.
files:
  no_folder: "The folder set in {setting} does not exist."
  outside: "{name} is outside the folder."
  hidden: "{name} is hidden."
  missing: "{name} does not exist."
  not_file: "{name} is not a regular file."
  too_big: "{name} is larger than {limit} bytes."
  not_text: "{name} is not UTF-8 text."
  unreadable: "{name} cannot be opened ({code})."

lifespan:
  purpose: What the server opens once at start-up, shares between calls, and closes when it stops.
  state: Give it a field for each thing that calls share, such as an HTTP client or a pool.
  found:
    python: "A tool that takes `ctx: Context[State]` finds it in `ctx.request_context.lifespan_context`."
    typescript: Each component gets it as the second argument of register(server, state).
  open: Open things here with `async with`, around the yield.
  close: Close here what start() opened.
add: # In the files that `mcp-new add` writes.
  todo: "TODO: do the real work here, and describe each parameter for the model."
  todo_test: "TODO: compare with what you expect."
  state:
    python: What lifespan.py opens, such as a client, is in ctx.request_context.lifespan_context.
    typescript: What lifespan.ts opens, such as a client, is in _state.
  failure:
    python: To tell the model why a call failed, raise mcp.server.mcpserver.exceptions.ToolError.
    typescript: To tell the model why a call failed, throw a PublicError from runtime/errors.ts.
  read_only:
    python: Hosts ask before each call unless this is True. Set it if the tool changes nothing.
    typescript: Hosts ask before each call unless this is true. Set it if the tool changes nothing.
  current_state: "What lifespan.py opens is in current_state(), from {up}runtime.state."
  encoded: The SDK leaves the URI's variables percent-encoded.
  index: "One line for each file in this folder:"
  ask_first: Runs before the tool, perhaps twice, so it must change nothing.
  confirm:
    purpose: Ask the user before a destructive tool runs, in either era of the protocol.
    reply: Accepted with an answer, declined or cancelled.
    require: Stop the tool unless the user accepted, and ticked the box too.
    returns: |
      Returns the question, which the tool must return in its turn. The tool is then called again with
      the answer, and this returns nothing if it was yes. On any other answer it throws.
    eras: A 2026 client says what it can do in each request, and an older one when it connects.
  result: What happened.
  question: Run {tool} with {received}? This may not be undone.
  agree: Yes, go ahead
  cannot_ask: This client cannot ask the user to confirm, so nothing was done.
  declined: The user did not confirm, so nothing was done.
