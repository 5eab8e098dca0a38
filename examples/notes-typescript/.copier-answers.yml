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
package: notes
publish: false
settings: []
slug: notes
starter: notes
template: ''
transport: stdio
