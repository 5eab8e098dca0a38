# What can join any starter. Each is there `when` the answers or the starter call for it, and
# declares dependencies, settings and checks as a starter's feature.yml does.
files:
  when: {{ "files" in s.uses }}
api_client:
  when: {{ "api_client" in s.uses or openapi != {} }}
  dependencies:
    python: { httpx2: ">=2.18,<3", pydantic: ">=2.14,<3", simplejson: ">=4.3,<5" }
    typescript: { lossless-json: ^4.3.0 }
  settings:
    - { name: API_BASE_URL, example: {{ (openapi.service.base_url if openapi else "") | to_json }} }
    - { name: API_TIMEOUT, example: 30 }
    - { name: API_MAX_BYTES, example: 50000 }
{% if openapi %}
  # No operation of somebody's API is known to be free to call, so only the settings are checked.
  checks: [
{% if not openapi.service.base_url %}
    { expects: [API_BASE_URL] },
{% endif %}
{% if openapi.service.security and [] not in openapi.service.security %}
    { expects: [
{% for name in openapi.service.security | sum(start=[]) | unique %}
{% set scheme = openapi.service.schemes[name] %}
      {{ scheme.setting | default("API_USERNAME") }}, {{ "API_CLIENT_ID," if scheme.kind == "oauth" else "" }}
{% endfor %}
    ] },
{% endif %}
  ]
{% endif %}
practice:
  when: {{ starter == "api" and not openapi }}
catalog:
  when: {{ openapi.catalog | default(false) }}
  dependencies:
    python: { jsonschema: ">=4.26,<5" }
sqlite:
  when: {{ starter == "database" and engine == "sqlite" }}
postgres:
  when: {{ starter == "database" and engine == "postgres" }}
compose:
  when: {{ transport == "http" or (starter == "database" and engine == "postgres") }}
http:
  when: {{ transport == "http" }}
  dependencies:
    python:
      starlette: ">=1.11,<2"
      sse-starlette: ">=5,<6"
      uvicorn: ">=0.58,<1"
      httptools: ">=0.9,<1"
      uvloop: ">=0.24,<1; sys_platform != 'win32'"
    typescript: { "@hono/node-server": ^2.1.13 }
  settings:
    - { name: MCP_TRANSPORT, example: http }
    - { name: MCP_HOST, example: 127.0.0.1 }
    - { name: MCP_PORT, example: 8000 }
    - { name: MCP_ALLOWED_HOSTS, example: mcp.example.com }
{% if language == "python" %}
    - { name: MCP_STATE_KEY }
{% endif %}
{% if auth == "none" %}
    - { name: MCP_AUTH_BY_PROXY, example: "false" }
{% endif %}
auth:
  when: {{ auth != "none" }}
token:
  when: {{ auth == "token" }}
  settings:
    - { name: MCP_TOKEN }
oauth:
  when: {{ auth == "oauth" }}
  dependencies:
    python: { httpx2: ">=2.18,<3", "pyjwt[crypto]": ">=2.15.1,<3" }
    typescript: { jose: ^6.3.1 }
  settings:
    - { name: MCP_OAUTH_ISSUER, example: "https://login.example.com" }
    - { name: MCP_PUBLIC_URL, example: "https://mcp.example.com/mcp" }
    - { name: MCP_OAUTH_SCOPES, example: "mcp:use" }
    - { name: MCP_OAUTH_AUDIENCE }
docker:
  when: {{ docker }}
ci:
  when: {{ ci }}
publish:
  when: {{ publish }}
