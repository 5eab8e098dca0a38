ask:
  name: Nombre del proyecto
  language: Lenguaje de programación
  starter: Punto de partida
  engine: ¿Qué base de datos?
  components: ¿Qué va a ofrecer?
  transport: ¿Cómo se conectarán los clientes?
  auth: ¿Quién podrá usarlo?
  description: Descripción en una línea
  extras: ¿Algo más?
components:
  tools: "Herramientas: funciones a las que llama el modelo"
  resources: "Recursos: datos que lee el host"
  prompts: "Prompts: mensajes que elige el usuario"
transports:
  stdio: "stdio: el host lo arranca en este equipo"
  http: "HTTP: funciona como un servicio que se puede compartir"
auths:
  none: "Cualquiera desde este equipo"
  token: "Quien tenga un token compartido"
  oauth: "Quien inicie sesión con OAuth"
extras:
  docker: 'Docker: un Dockerfile y, con HTTP, archivos de despliegue'
  ci: 'CI: un flujo de trabajo de GitHub Actions'
  publish: 'Publicación: un paquete, su ficha del registro y un MCPB'
dropped: 'Copier ha borrado lo que la plantilla ya no incluye: {files}. Si habías editado alguno de esos archivos, recupéralo con: git restore ARCHIVO'
invalid:
  in_the_way: 'No se ha cambiado nada, porque la plantilla sobrescribiría archivos tuyos: {files}. Muévelos, haz commit y vuelve a actualizar.'
  name_letters: "Prueba «{better}»: el nombre debe llevar letras latinas y ningún carácter de control."
  name_long: "Prueba «{better}»: los hosts solo dejan sitio para un nombre de 40 caracteres."
  name_digit: "Prueba «{better}»: el nombre no puede empezar por un número."
  name_taken: "Prueba «{better}»: «{name}» ya es una dependencia, un comando o un nombre reservado."
  components: "Elige al menos un componente: tools, resources o prompts."
  auth: La autenticación solo existe en HTTP. Elige el transporte http o quítala.
  description: La descripción debe caber en una línea de 500 caracteres como máximo.
answers_note: Lo escribe Copier y hace falta para actualizar. Cámbialo con `mcp-new update --set`.
env: # For .env.example. A setting with no text here shares that of the one before it.
  intro: |
    Copia este archivo como .env y descomenta lo que necesites. El entorno prevalece sobre .env.
    Las rutas pueden empezar por ~ o ser relativas a esta carpeta.
  required: Es obligatorio.
  secret: 'Es un secreto: guárdalo en .env, nunca aquí.'
  LOG_LEVEL: 'Cuánto se registra en stderr: debug, info, warning o error.'
  MCP_TRANSPORT: http, o stdio si es el host quien arranca el servidor.
  MCP_ALLOWED_HOSTS: Nombres públicos del proxy o del contenedor, separados por comas.
  MCP_STATE_KEY: Con el mismo secreto (32 caracteres o más) en todas las réplicas, una confirmación puede acabar en cualquiera.
  MCP_AUTH_BY_PROXY: Sin autenticación, el servidor solo escucha en local. Actívalo únicamente si hay un proxy delante que autentique.
  MCP_TOKEN: 'El secreto que envían los clientes en "Authorization: Bearer ...". Guárdalo en .env, nunca aquí.'
  MCP_OAUTH_ISSUER: Quién emite los tokens de acceso, tal como figura en su "iss", y la URL a la que llaman los clientes.
  MCP_OAUTH_SCOPES: Los ámbitos que debe llevar todo token, y su "aud" si no coincide con MCP_PUBLIC_URL.
publish:
  folder: Carpeta
  file: Archivo
  data: Dónde están tus datos. Déjalo vacío para usar los de ejemplo.
files:
  no_folder: "No existe la carpeta indicada en {setting}."
  outside: "{name} está fuera de la carpeta."
  hidden: "{name} está oculto."
  missing: "{name} no existe."
  not_file: "{name} no es un archivo normal."
  too_big: "{name} ocupa más de {limit} bytes."
  not_text: "{name} no es texto UTF-8."
  unreadable: "No se puede abrir {name} ({code})."

lifespan:
  purpose: Lo que el servidor abre al arrancar, comparte entre llamadas y cierra al detenerse.
  state: Añade un campo por cada cosa que compartan las llamadas, como un cliente HTTP.
  found:
    python: "Una herramienta con `ctx: Context[State]` lo halla en `ctx.request_context.lifespan_context`."
    typescript: Cada componente lo recibe como segundo argumento de register(server, state).
  open: Abre aquí cada cosa con `async with`, alrededor del yield.
  close: Cierra aquí lo que abrió start().
add:
  todo: "TODO: haz aquí el trabajo real y describe cada parámetro para el modelo."
  todo_test: "TODO: compáralo con lo que esperas."
  state:
    python: Lo que abre lifespan.py, como un cliente, está en ctx.request_context.lifespan_context.
    typescript: Lo que abre lifespan.ts, como un cliente, está en _state.
  failure:
    python: Para explicar un fallo al modelo, lanza mcp.server.mcpserver.exceptions.ToolError.
    typescript: Para explicar un fallo al modelo, lanza un PublicError de runtime/errors.ts.
  read_only:
    python: El host pregunta antes de cada llamada, salvo con True. Ponlo si no cambia nada.
    typescript: El host pregunta antes de cada llamada, salvo con true. Ponlo si no cambia nada.
  current_state: "Lo que abre lifespan.py está en current_state(), de {up}runtime.state."
  encoded: El SDK no decodifica las variables de la URI.
  index: "Una línea por cada archivo de esta carpeta:"
  ask_first: Se ejecuta antes que la herramienta, quizá dos veces, y no debe cambiar nada.
  confirm:
    purpose: Pregunta al usuario antes de una acción destructiva, en las dos eras del protocolo.
    reply: Aceptada con una respuesta, rechazada o cancelada.
    require: Detiene la herramienta salvo que el usuario haya aceptado y marcado la casilla.
    returns: |
      Devuelve la pregunta, que la herramienta debe devolver a su vez. Esta recibe después otra llamada
      con la respuesta. Si es un sí, esto no devuelve nada; con cualquier otra, lanza un error.
    eras: Un cliente de 2026 dice qué sabe hacer en cada petición; uno anterior, al conectarse.
  result: Lo que ha ocurrido.
  question: ¿Ejecutar {tool} con {received}? Puede ser irreversible.
  agree: Sí, adelante
  cannot_ask: "Este cliente no puede pedir confirmación: no se ha hecho nada."
  declined: "El usuario no lo ha confirmado: no se ha hecho nada."
