file: {{ prompt(s.summarize.id) }}
files:
  notes/{{ unseen.a }}.md: {{ unseen.x }}
checks:
  carries:
    prompt: {{ s.summarize.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md }
    has: [{{ unseen.x }}]
  asks:
    prompt: {{ s.summarize.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md }
    words: { text: 4 }
    lacks: [TODO, undefined, for None, para None]
  reader:
    prompt: {{ s.summarize.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md, {{ w.summarize.reader }}: {{ unseen.y }} }
    has: [{{ unseen.x }}, {{ unseen.y }}]
  described:
    describe: [prompts, {{ s.summarize.id }}]
    like: { arguments.{{ w.summarize.reader }}.description: '\S' }
  missing:
    prompt: {{ s.summarize.id }}
    with: { {{ s.name }}: {{ unseen.b }}.md }
    error: true
    has: [{{ unseen.b }}]
