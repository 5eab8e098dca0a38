# Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
auth: none
ci: false
components:
- tools
- resources
- prompts
description: Search and read a folder of Markdown notes.
docker: false
language: typescript
locale: en
name: notes
openapi: {}
package: notes
publish: false
settings: []
slug: notes
starter: notes
template: ''
transport: stdio
_checks:
- {"tool": "read_note", "arguments": {"name": "."}}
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
- src/files.ts
- src/lifespan.ts
- src/links.ts
- src/main.ts
- src/markdown.ts
- src/note-cache.ts
- src/notes.ts
- src/parts.ts
- src/ranking.ts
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
- src/search.ts
- src/server.ts
- src/settings.ts
- src/snippets.ts
- src/turns.ts
- src/untrusted.ts
- src/words.ts
- tests/all.ts
- tests/client.ts
- tests/files.test.ts
- tests/search.test.ts
- tests/stdio.test.ts
- tsconfig.json
