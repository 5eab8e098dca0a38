file: {{ tool(s.search.id) }}
files:
  notes/{{ unseen.a }}.md: Some {{ unseen.x }} here.
checks:
  connected:
    host: any
    call: {{ s.search.id }}
    with: { {{ s.search.query }}: {{ unseen.x }} }
    has: [{{ unseen.a }}.md]
solution:
  # Project scope, so that nobody's own config changes behind their back.
  run: [[mcp-new, install, cursor, --scope, project]]
