# Written by Copier, and needed for updates. Change it with `mcp-new update --set`.
auth: none
ci: false
components:
- tools
- resources
- prompts
description: 'Everyday tools for a developer: the time, files, logs and instant answers.'
docker: false
language: python
locale: en
name: dev-tools
package: dev_tools
publish: false
settings: []
slug: dev-tools
starter: dev-tools
template: ''
transport: stdio
