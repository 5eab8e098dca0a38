{# With an OpenAPI description, its tools take the place of the practice ones. #}
order: 5
uses: [api_client]
components:
  tools: {{ [] if openapi | default(none) else ["create_task", "list_tasks"] }}
  resources: []
  prompts: []
{% if not openapi | default(none) %}
settings:
  - { name: API_TOKEN }
  - { name: PRACTICE_API_KEY }
checks:
  - { tool: list_tasks, setting: API_BASE_URL }
{% endif %}
