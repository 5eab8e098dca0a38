file: {{ tool(s.search.id) }}
files:
  notes/{{ unseen.a }}.md: Some {{ unseen.x }} here.
  notes/more/{{ unseen.b }}.md: "# Title\n\nAnd {{ unseen.x }} there."
  notes/{{ unseen.c }}.md: Only {{ unseen.y | capitalize }}ón is here.
checks:
  described:
    describe: [tools, {{ s.search.id }}]
    words: { description: 6 }
    like: { description: '(?s)\A(?!\s*TODO).*\b(?i:not[ae]s?|apuntes?)\b' }
  parameter:
    describe: [tools, {{ s.search.id }}]
    words: { inputSchema.properties.{{ s.search.query }}.description: 2 }
    like: { inputSchema.properties.{{ s.search.query }}.description: '\A(?!\s*TODO)' }
  finds:
    call: {{ s.search.id }}
    with: { {{ s.search.query }}: {{ unseen.x }} }
    has: [{{ unseen.a }}.md, more/{{ unseen.b }}.md]
    lacks: [{{ unseen.c }}.md]
  folds:
    call: {{ s.search.id }}
    with: { {{ s.search.query }}: {{ unseen.y | upper }}ON }
    has: [{{ unseen.c }}.md]
    lacks: [{{ unseen.a }}.md]
  nothing:
    call: {{ s.search.id }}
    with: { {{ s.search.query }}: {{ unseen.z }} }
    lacks: [{{ unseen.a }}.md]
    like: { text: '\w' }
