env_unreadable: "Cannot read {file}. Save it as UTF-8 text."
bad_choice: "{name} is '{value}'. Use one of: {allowed}."
bad_number: "{name} is '{value}'. Use {low} to {high}."
bad_path: "{name} has an escape in it. Use single quotes."
stdio_ready: Waiting for an MCP client on stdin. Ctrl-C stops.
http_ready: "Listening on {url}"
host_refused: "Refused {header} {value}. If it is yours, add it to MCP_ALLOWED_HOSTS."
bad_host_name: "MCP_ALLOWED_HOSTS has '{entry}'. List whole names, as in a.example.com."
no_listen: "Cannot listen on {host}:{port} ({code}). Check MCP_HOST and MCP_PORT."
port_busy: "Port {port} is in use. Stop what is using it, or change MCP_PORT."
exposed: "With no auth, MCP_HOST={host} would let anyone on the network in."
exposed_remedy: "Add auth (mcp-new update --set auth=token), or, if a proxy in front authenticates, set MCP_AUTH_BY_PROXY=true."
short_key: MCP_STATE_KEY needs 32 characters or more.
no_token: "MCP_TOKEN is not set, or has spaces, commas or accents. Put the line that this prints in .env:"
bad_url: "{name} is '{value}'. Set it to an https:// URL: see .env.example."
no_keys: "Cannot get the signing keys of MCP_OAUTH_ISSUER:"
token_refused: "Refused a token:"
crashed: Unexpected error. See the server's log.
