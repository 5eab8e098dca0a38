# Lo escribe Copier y hace falta para actualizar. Cámbialo con `mcp-new update --set`.
auth: none
ci: false
components:
- tools
- resources
- prompts
description: Busca y lee las notas Markdown de una carpeta.
docker: false
language: python
locale: es
name: notas
package: notas
publish: false
settings: []
slug: notas
starter: notes
template: ''
transport: stdio
