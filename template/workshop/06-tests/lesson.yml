{% set open, done = range(2, 6) | random, range(2, 6) | random %}
file: {{ test(w.tasks.id) }}
checks:
  passes:
    test: {{ test(w.tasks.id) }}
    plant: { solution: {{ tool(w.tasks.id) }} }
  catches:
    test: {{ test(w.tasks.id) }}
    plant: { start: {{ tool(w.tasks.id) }} }
    error: true
  fixed:
    file: {{ tool(w.tasks.id) }}
    call: {{ w.tasks.id }}
    with:
      {{ w.tasks.text }}: "{{ '   - [ ] a\\n' * open }}{{ '- [X] b\\n' * done }}  - [x] c\n{{ unseen.x }} - [ ] d"
    equal: { structuredContent: { open: {{ open }}, done: {{ done + 1 }} } }
