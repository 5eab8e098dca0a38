# Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
auth: none
ci: false
components:
- tools
- resources
- prompts
description: Tools that call an HTTP API.
docker: false
language: python
locale: en
name: api
openapi: {}
package: api
publish: false
settings: []
slug: api
starter: api
template: ''
transport: stdio
_checks:
- {"tool": "list_tasks", "setting": "API_BASE_URL"}
_files:
- .env.example
- .gitignore
- AGENTS.md
- build_backend.py
- inspector.json
- pyproject.toml
- README.md
- src/api/__init__.py
- src/api/__main__.py
- src/api/api/__init__.py
- src/api/api/client.py
- src/api/api/credentials.py
- src/api/api/encoding.py
- src/api/api/exact_json.py
- src/api/api/request.py
- src/api/api/results.py
- src/api/api/service.json
- src/api/api/trimming.py
- src/api/confirm.py
- src/api/lifespan.py
- src/api/practice.py
- src/api/respond.py
- src/api/runtime/components.py
- src/api/runtime/log.py
- src/api/runtime/safety.py
- src/api/runtime/state.py
- src/api/runtime/stdio.py
- src/api/runtime/stdout.py
- src/api/runtime/tools.py
- src/api/server.py
- src/api/settings.py
- tests/conftest.py
- tests/test_stdio.py
