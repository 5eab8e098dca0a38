{% set node = starter("database").node %}
file: {{ tool("query") }}
database: |
  CREATE TABLE {{ unseen.a }} (word TEXT);
  INSERT INTO {{ unseen.a }} VALUES ('{{ unseen.x }}'), ('{{ unseen.y }}');
checks:
{% if not python %}
  node: { node: "{{ node }}", file: "" }
{% endif %}
  named:
    describe: [tools, query]
    equal: { annotations.readOnlyHint: true }
  reads:
    call: query
    with: { sql: "WITH w AS (SELECT word FROM {{ unseen.a }}) SELECT * FROM w" }
    has: [{{ unseen.x }}, {{ unseen.y }}]
  refuses:
    call: query
    with: { sql: "WITH w AS (SELECT 1) DELETE FROM {{ unseen.a }}" }
    error: true
  intact:
    call: query
    with: { sql: "SELECT word FROM {{ unseen.a }}" }
    has: [{{ unseen.x }}, {{ unseen.y }}]
  unfiltered:
    call: query
    with: { sql: "/* {{ unseen.b }} */ VALUES ('{{ unseen.c }}')" }
    has: [{{ unseen.c }}]
  explains:
    call: query
    with: { sql: "SELECT {{ unseen.z }} FROM {{ unseen.a }}" }
    error: true
    has: ["no such column: {{ unseen.z }}"]
  clean:
    diagnose: project
    file: ""
    like: { text: '\A\Z' }
{% if not python %}
solution:
  run: [[npm, install, --save-dev, --no-audit, "@types/node@{{ node.split('.')[0] }}"]]
{% endif %}
