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
openapi: {}
package: notas
publish: false
settings: []
slug: notas
starter: notes
template: ''
transport: stdio
_checks:
- {"tool": "leer_nota", "arguments": {"nombre": "."}}
_files:
- .env.example
- .gitignore
- AGENTS.md
- build_backend.py
- inspector.json
- pyproject.toml
- README.md
- src/notas/__init__.py
- src/notas/__main__.py
- src/notas/files.py
- src/notas/lifespan.py
- src/notas/links.py
- src/notas/markdown.py
- src/notas/note_cache.py
- src/notas/notes.py
- src/notas/parts.py
- src/notas/ranking.py
- src/notas/runtime/components.py
- src/notas/runtime/log.py
- src/notas/runtime/safety.py
- src/notas/runtime/state.py
- src/notas/runtime/stdio.py
- src/notas/runtime/stdout.py
- src/notas/runtime/tools.py
- src/notas/search.py
- src/notas/server.py
- src/notas/settings.py
- src/notas/snippets.py
- src/notas/untrusted.py
- src/notas/words.py
- tests/conftest.py
- tests/test_files.py
- tests/test_search.py
- tests/test_stdio.py
