# Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
auth: none
ci: false
components:
- tools
- resources
- prompts
description: Answer questions about a SQL database, without ever changing it.
docker: false
engine: sqlite
language: python
locale: en
name: database
openapi: {}
package: database
publish: false
settings: []
slug: database
starter: database
template: ''
transport: stdio
_checks:
- {"tool": "list_tables", "setting": "DATABASE_PATH"}
- {"tool": "query", "arguments": {"sql": "SELECT 1"}, "setting": "DATABASE_PATH"}
_files:
- .env.example
- .gitignore
- AGENTS.md
- build_backend.py
- inspector.json
- pyproject.toml
- README.md
- src/database/__init__.py
- src/database/__main__.py
- src/database/database.py
- src/database/lifespan.py
- src/database/runtime/components.py
- src/database/runtime/log.py
- src/database/runtime/safety.py
- src/database/runtime/state.py
- src/database/runtime/stdio.py
- src/database/runtime/stdout.py
- src/database/runtime/tools.py
- src/database/server.py
- src/database/settings.py
- src/database/sqlite_child.py
- src/database/sqlite_pool.py
- src/database/untrusted.py
- tests/conftest.py
- tests/test_database.py
- tests/test_stdio.py
