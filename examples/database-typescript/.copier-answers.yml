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
language: typescript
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
- .gitattributes
- .gitignore
- AGENTS.md
- biome.json
- build.mjs
- inspector.json
- package.json
- README.md
- src/database.ts
- src/lifespan.ts
- src/main.ts
- src/runtime/cancellation.ts
- src/runtime/components.ts
- src/runtime/env.ts
- src/runtime/errors.ts
- src/runtime/log.ts
- src/runtime/safety.ts
- src/runtime/schemas.ts
- src/runtime/state.ts
- src/runtime/stdio.ts
- src/runtime/stdout.ts
- src/server.ts
- src/settings.ts
- src/sqlite-pool.ts
- src/sqlite.child.ts
- src/untrusted.ts
- tests/all.ts
- tests/client.ts
- tests/database.test.ts
- tests/stdio.test.ts
- tsconfig.json
