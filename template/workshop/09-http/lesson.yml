file: .env
files:
  notes/{{ unseen.a }}.md: Some {{ unseen.x }} here.
checks:
{% for name, token in {"serves": "token", "no_token": "none", "wrong_token": "wrong"}.items() %}
  {{ name }}:
    http: {{ token }}
    call: {{ s.search.id }}
    with: { {{ s.search.query }}: {{ unseen.x }} }
{% if token == "token" %}
    has: [{{ unseen.a }}.md]
{% else %}
    error: true
    equal: { code: 401 }
{% endif %}
{% endfor %}
  host:
    host: any
    call: {{ s.search.id }}
    with: { {{ s.search.query }}: {{ unseen.x }} }
    has: [{{ unseen.a }}.md]
solution:
  commit: true
  run: [[mcp-new, update, --set, transport=http, --set, auth=token]]
  settings: { MCP_TRANSPORT: stdio }
