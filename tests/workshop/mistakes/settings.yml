# The lessons that have no code, in which both languages go wrong alike.
7:
  - [.cursor/mcp.json, '"args": [', '"args" [', 'mcp.json.*line \d+']
  - [.cursor/mcp.json, mcpServers, servers, 'no server under the key mcpServers']
  - [.cursor/mcp.json, '"command": "', '"command": "/typo', 'could not start the server|does not start this project']
  - [.cursor/mcp.json, '"command"', '"comand"', 'entry notes does not start this project']
  - [.cursor/mcp.json, /notes/, /old-notes/, 'entry notes does not start this project']
  - [.cursor/mcp.json, '"command": "', '"command": "run ', 'could not start the server|does not start this project']
9:
  - [.copier-answers.yml, 'transport: http', 'transport: stdio', 'no HTTP with a token yet']
  - [.copier-answers.yml, 'auth: token', 'auth: none', 'no HTTP with a token yet']
  - [.env, MCP_TRANSPORT=stdio, '', 'Add the line MCP_TRANSPORT=stdio']
  - [.env, MCP_TRANSPORT=stdio, MCP_TRANSPORT=studio, 'Add the line MCP_TRANSPORT=stdio']
  - [.env, 'MCP_TOKEN=', '# MCP_TOKEN=', MCP_TOKEN]
  - [.env, MCP_TRANSPORT=stdio, '# MCP_TRANSPORT=stdio', 'Add the line MCP_TRANSPORT=stdio']
