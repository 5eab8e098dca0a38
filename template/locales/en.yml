ask:
  name: Project name
  language: Programming language
  starter: Start from
  components: What will it offer?
  transport: How will clients reach it?
  auth: Who may call it?
  description: One-line description
starters:
  "Blank: one small example of each component": blank
  "Notes: search a folder of Markdown notes": notes
  "Database: read-only questions to a SQLite file": database
  "Dev tools: time, files, logs and instant answers": dev-tools
components:
  "Tools: functions that the model calls": tools
  "Resources: data that the host reads": resources
  "Prompts: messages that the user picks": prompts
transports:
  "stdio: the host starts it on this computer": stdio
  "HTTP: it runs as a service that can be shared": http
auths:
  "Anyone on this computer": none
  "Whoever has a shared token": token
  "Whoever signs in through OAuth": oauth
invalid:
  name_letters: '"{name}" needs Latin letters and no control characters. Try "{better}".'
  name_long: '"{name}" is too long for hosts: the limit is 40 characters. Try "{better}".'
  name_digit: '"{name}" starts with a digit, which a package cannot. Try "{better}".'
  name_taken: '"{name}" is the name of a dependency, a command or a host feature. Try "{better}".'
  components: Pick at least one of tools, resources and prompts.
  auth: Auth applies to HTTP only. Choose the http transport, or no auth.
  description: Keep the description to one line of at most 500 characters.
answers_note: Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
env:
  intro: |
    # Copy this file to .env and uncomment what you need. The environment wins over .env.
    # Paths may start with ~ or be relative to this folder. Put a path with \ or # in 'single quotes'.
  log_level: "# How much to log to stderr: debug, info, warning or error."
  http: |
    # http, or stdio for a host that starts the server itself.
    # MCP_TRANSPORT=http
    # MCP_HOST=127.0.0.1
    # MCP_PORT=8000

    # Public names that a proxy or container is reached by, separated by commas.
    # MCP_ALLOWED_HOSTS=mcp.example.com
runtime:
  env_unreadable: "Cannot read {file}. Save it as UTF-8 text."
  bad_choice: "{name} is '{value}'. Use one of: {allowed}."
  bad_number: "{name} is '{value}'. Use {low} to {high}."
  bad_path: "{name} has an escape in it. Use single quotes."
  stdio_ready: Waiting for an MCP client on stdin. Ctrl-C stops.
  http_ready: "Listening on {url}"
  host_refused: "Refused Host {host}. If it is yours, add it to MCP_ALLOWED_HOSTS."
  crashed: Unexpected error. See the server's log.
files:
  no_folder: "The folder set in {setting} does not exist."
  outside: "{name} is outside the folder."
  hidden: "{name} is hidden."
  missing: "{name} does not exist."
  not_file: "{name} is not a regular file."
  too_big: "{name} is larger than {limit} bytes."
  not_text: "{name} is not UTF-8 text."
  unreadable: "{name} cannot be opened ({code})."
