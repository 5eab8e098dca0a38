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
openapi: {}
package: dev_tools
publish: false
settings: []
slug: dev-tools
starter: dev-tools
template: ''
transport: stdio
_checks:
- {"tool": "read_file", "arguments": {"path": "."}}
- {"resource": "logs://app/recent", "setting": "LOG_FILE"}
_files:
- .env.example
- .gitignore
- AGENTS.md
- build_backend.py
- inspector.json
- pyproject.toml
- README.md
- src/dev_tools/__init__.py
- src/dev_tools/__main__.py
- src/dev_tools/excerpts.py
- src/dev_tools/files.py
- src/dev_tools/instant_answers.py
- src/dev_tools/lifespan.py
- src/dev_tools/machine.py
- src/dev_tools/runtime/components.py
- src/dev_tools/runtime/log.py
- src/dev_tools/runtime/safety.py
- src/dev_tools/runtime/state.py
- src/dev_tools/runtime/stdio.py
- src/dev_tools/runtime/stdout.py
- src/dev_tools/runtime/tools.py
- src/dev_tools/server.py
- src/dev_tools/settings.py
- src/dev_tools/untrusted.py
- tests/conftest.py
- tests/test_excerpts.py
- tests/test_files.py
- tests/test_instant_answers.py
- tests/test_machine.py
- tests/test_stdio.py
