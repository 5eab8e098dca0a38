# Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
auth: none
ci: false
components:
- tools
- resources
- prompts
description: Answer questions about a SQLite database, without ever changing it.
docker: false
language: typescript
locale: en
name: database
package: database
publish: false
settings: []
slug: database
starter: database
template: ''
transport: stdio
