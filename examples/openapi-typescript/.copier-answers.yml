# Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
auth: none
ci: false
components:
- tools
- resources
- prompts
description: Tools that call an HTTP API.
docker: false
language: typescript
locale: en
name: bookshop
openapi:
  catalog: false
  service:
    base_url: https://bookshop.example.com/v1
    schemes:
      key:
        kind: headers
        name: X-Api-Key
        setting: API_TOKEN
    security:
    - - key
  settings:
  - default: ''
    description: ''
    name: API_TOKEN
    secret: true
  writes: true
package: bookshop
publish: false
settings: []
slug: bookshop
starter: api
template: ''
transport: stdio
_checks:
- {"expects": ["API_TOKEN"]}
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
- src/api/client.ts
- src/api/credentials.ts
- src/api/encoding.ts
- src/api/http.ts
- src/api/json.ts
- src/api/request.ts
- src/api/results.ts
- src/api/service.json
- src/api/trimming.ts
- src/confirm.ts
- src/lifespan.ts
- src/main.ts
- src/respond.ts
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
- tests/all.ts
- tests/client.ts
- tests/fake-api.ts
- tests/stdio.test.ts
- tsconfig.json
