forgotten: "{file} is never loaded. Add this line to {folder}/index.ts, or start the file's name with _ if it is not a component:\n{line}"
same_view: "Rename {view}: another view has its name."
needs_auth: This server has no auth. Add auth, or remove MCP_ALLOWED_HOSTS, or set MCP_AUTH_BY_PROXY=true if a proxy has auth.
