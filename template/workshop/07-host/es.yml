title: Conecta un host
minutes: 10
words: {}
checks:
  connected: Un host tiene una entrada para este proyecto, y con ella funciona la búsqueda
hints:
  - "`mcp-new install --help` muestra los hosts disponibles. Ejecuta el comando en la carpeta de este proyecto."
  - Si escribiste la entrada a mano, llámala `{{ slug }}`. Con `mcp-new check --host HOST` verás cuál es el problema.
  - "No necesitas tener ningún host: `mcp-new install cursor --scope project` escribe un archivo dentro del proyecto."
advice:
  connected: Deja que `mcp-new install HOST --force` escriba la entrada, desde la carpeta de este proyecto y sin `--dry-run`. Si la comprobación dice que no puede leer la configuración, corrige primero ese archivo.
questions:
  - ask: Un servidor funciona en tu terminal, pero el host no puede iniciarlo. ¿Cuál es la causa probable?
    answer: El host tiene otro PATH o lo inicia en otra carpeta. Las rutas absolutas evitan ambos problemas.
  - ask: Cambiaste una herramienta y el host sigue usando la anterior. ¿Por qué?
    answer: El host inició el servidor antes del cambio. Reinícialo, o instala con `--dev`.
