file: {{ tool(w.delete.id) }}
files:
  notes/{{ unseen.a }}.md: "{{ unseen.x }}\n`````\n~~~~~\n{{ unseen.y }}"
  notes/{{ unseen.b }}.md: Keep this.
  {{ unseen.c }}.md: Not a note.
checks:
  fenced:
    file: {{ prompt(s.summarize.id) }}
    prompt: {{ s.summarize.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md }
    like: { text: '(?ms)^(`{6,}|~{6,}).*{{ unseen.x }}.*{{ unseen.y }}.*^\1' }
  warns:
    file: {{ prompt(s.summarize.id) }}
    prompt: {{ s.summarize.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md }
{% set negation = "(\\b(not|never|no|nunca|jam[aá]s|ning[uú]na?|sin|evita|avoid|disregard|omite)\\b|n.t\\b|ignor)" %}
{% set orders = "(instruc|[oó]rden|order|command|direct|indicaci|obey|obede|follow|sigas|caso|trust|fiable|conf[ií])" %}
    like: { text: '(?i){{ negation }}.*{{ orders }}|{{ orders }}.*{{ negation }}|untrusted|\bdat(a|os)\b' }
  asks:
    call: {{ w.delete.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md }
    reply: decline
    error: any
    like: { question: {{ unseen.a }} }
    exists: { notes/{{ unseen.a }}.md: true }
  unticked:
    call: {{ w.delete.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md }
    reply: unticked
    error: any
    exists: { notes/{{ unseen.a }}.md: true }
  deletes:
    call: {{ w.delete.id }}
    with: { {{ s.name }}: {{ unseen.a }}.md }
    reply: accept
    exists: { notes/{{ unseen.a }}.md: false, notes/{{ unseen.b }}.md: true }
  confined:
    call: {{ w.delete.id }}
    with: { {{ s.name }}: ../{{ unseen.c }}.md }
    reply: accept
    error: true
    exists: { {{ unseen.c }}.md: true }
