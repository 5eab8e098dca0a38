file: {{ tool(w.list.id) }}
files:
  notes/{{ unseen.a }}.md: One note.
  notes/{{ unseen.b }}/{{ unseen.c }}.md: Another.
checks:
  returns:
    call: {{ w.list.id }}
    has: [{{ unseen.a }}.md, {{ unseen.b }}/{{ unseen.c }}.md]
  quiet:
    log: {{ w.list.id }}
    like: { text: '\A\Z' }
