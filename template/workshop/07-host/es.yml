title: Conecta un host
minutes: 10
words: {}
checks:
  connected: Un host tiene una entrada para este proyecto, y con ella funciona la búsqueda
hints:
  - "`mcp-new install --help` muestra los hosts disponibles. Ejecuta el comando en la carpeta de este proyecto."
  - Si has escrito la entrada a mano, llámala `{{ slug }}`. Con `mcp-new check --host HOST` verás qué le falla.
  - "No necesitas tener ningún host: `mcp-new install cursor --scope project` escribe un archivo dentro del proyecto."
