file: {{ resource(s.resource.id) }}
files:
  notes/{{ unseen.a }}/two words.md: {{ unseen.x }}
  notes/wait..{{ unseen.b }}.md: {{ unseen.y }}
  notes/.{{ unseen.c }}.md: {{ unseen.z }}
  notes-private/{{ unseen.c }}.md: {{ unseen.z }}
links:
  notes/shortcut.md: notes-private/{{ unseen.c }}.md
checks:
  reads:
    read: {{ s.scheme }}://{{ unseen.a }}%2Ftwo%20words.md
    has: [{{ unseen.x }}]
    equal: { contents.0.mimeType: text/markdown }
  parent:
    read: {{ s.scheme }}://{{ unseen.a }}%2F..%2F..%2Fnotes-private%2F{{ unseen.c }}.md
    error: true
    lacks: [{{ unseen.z }}]
  absolute:
    read: {{ s.scheme }}://{{ (scratch ~ "/notes-private/" ~ unseen.c ~ ".md") | urlencode | replace("/", "%2F") }}
    error: true
    lacks: [{{ unseen.z }}]
  link:
    read: {{ s.scheme }}://shortcut.md
    error: true
    lacks: [{{ unseen.z }}]
  hidden:
    read: {{ s.scheme }}://.{{ unseen.c }}.md
    error: true
    lacks: [{{ unseen.z }}]
  dots:
    read: {{ s.scheme }}://wait..{{ unseen.b }}.md
    has: [{{ unseen.y }}]
  missing:
    read: {{ s.scheme }}://{{ unseen.b }}.md
    error: true
    equal: { code: -32602 }
  refusal:
    read: {{ s.scheme }}://..%2F{{ unseen.b }}.md
    error: true
    equal: { code: -32602 }
