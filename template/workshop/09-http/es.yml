title: Streamable HTTP y un token
minutes: 15
words: {}
checks:
  serves: Por HTTP, una búsqueda con el token obtiene respuesta
  no_token: Una petición sin token recibe un 401
  wrong_token: Una petición con un token incorrecto recibe un 401
  host: El host de la lección 7 sigue funcionando
hints:
  - "`mcp-new update` no se ejecuta mientras queden cambios sin commit. `git status` te dice cuáles son."
  - 'Si git pregunta quién eres, díselo solo para este proyecto: `git config user.name "Tu Nombre"` y luego `git config user.email tu@example.com`.'
  - &third Pon las dos opciones, `--set transport=http --set auth=token`. Luego abre `.env`, que quizá tu editor oculte, y añade `MCP_TRANSPORT=stdio` en una línea aparte.
advice:
  serves: Haz commit y ejecuta `mcp-new update --set transport=http --set auth=token`. Conserva el `MCP_TOKEN` que escribe en `.env`.
  no_token: *third
  wrong_token: *third
  host: Abre `.env`, no `.env.example`. Añade `MCP_TRANSPORT=stdio` en una línea aparte, sin `#` delante.
questions:
  - ask: ¿Por qué HTTP necesita un token y stdio no?
    answer: Con stdio, solo puede hablar con el servidor el host que lo inició. A un puerto puede llegar cualquier programa.
  - ask: ¿Por qué el token está en `.env` y no en el código?
    answer: Git ignora `.env`, así que compartir el código no revela el secreto.
