{% set id = range(10, 90) | random * 100 %}
file: {{ tool(w.task.id) }}
api:
  key: {{ unseen.a }}{{ unseen.b }}
  routes:
    /tasks/{{ id + 1 }}: [200, { id: {{ id + 1 }}, title: {{ unseen.x }}, done: false }]
    /tasks/{{ id + 2 }}: [404, { error: Not Found }]
    /tasks/{{ id + 3 }}: [401, { error: Unauthorized }]
    /tasks/{{ id + 4 }}: [503, { error: Service Unavailable }]
    /tasks/{{ id + 5 }}: null
checks:
  declared:
    file: {{ helper("settings") }}
    source: {{ helper("settings") }}
    like: { text: 'API_TOKEN["''][^)]*secret\s*[=:]\s*[Tt]rue' }
  described:
    describe: [tools, {{ w.task.id }}]
    words: { description: 5 }
    like: { inputSchema.properties.id: '"(integer|number)"' }
  fetches:
    call: {{ w.task.id }}
    with: { id: {{ id + 1 }} }
    has: [{{ unseen.x }}]
{% for name, words in {"missing": id + 2, "refused": "API_TOKEN", "failed": 503, "down": "API"}.items() %}
  {{ name }}:
    call: {{ w.task.id }}
    with: { id: {{ id + 1 + loop.index }} }
    error: true
    has: [{{ words }}]
{% endfor %}
  passes:
    file: {{ test(w.task.id) }}
    test: {{ test(w.task.id) }}
  catches:
    file: {{ test(w.task.id) }}
    test: {{ test(w.task.id) }}
    plant: { hollow: {{ tool(w.task.id) }} }
    error: true
{% set declared = read(helper("settings")) %}
{% if "API_TOKEN" not in declared %}
{# A project from before `add setting` has to be updated first. #}
{% set old = declared and "add setting" not in declared %}
solution:
  commit: {{ "true" if old else "false" }}
  run:
{% if old %}
    - [mcp-new, update]
{% endif %}
    - [mcp-new, add, setting, API_TOKEN, --secret]
  settings: { API_TOKEN: {{ w.task.key }}, PRACTICE_API_KEY: {{ w.task.key }} }
{% endif %}
