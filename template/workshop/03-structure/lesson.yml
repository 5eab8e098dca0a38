file: {{ tool(s.read.id) }}
files:
  notes/{{ unseen.a }}.md: "{{ unseen.x }}\n{{ unseen.y }}\n{{ unseen.z }}"
checks:
  bounds:
    describe: [tools, {{ s.read.id }}]
    like:
      inputSchema.properties.{{ w.read.lines }}: '"(minimum": 1|exclusiveMinimum": 0)\b'
    equal:
      inputSchema.properties.{{ w.read.lines }}.maximum: 500
  schema:
    describe: [tools, {{ s.read.id }}]
    equal: { outputSchema.properties.truncated.type: boolean }
  cut:
    call: {{ s.read.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md, {{ w.read.lines }}: 2 }
    has: [{{ unseen.x }}, {{ unseen.y }}]
    lacks: [{{ unseen.z }}]
    equal: { structuredContent.truncated: true }
  exact:
    call: {{ s.read.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md, {{ w.read.lines }}: 3 }
    has: [{{ unseen.z }}]
    equal: { structuredContent.truncated: false, structuredContent.name: {{ unseen.a }}.md }
  missing:
    call: {{ s.read.id }}
    with: { {{ s.name }}: {{ unseen.b }}.md }
    error: true
    has: [{{ unseen.b }}, {{ s.search.id }}]
