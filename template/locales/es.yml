ask:
  name: Nombre del proyecto
  language: Lenguaje de programación
  starter: Punto de partida
  components: ¿Qué va a ofrecer?
  transport: ¿Cómo se conectarán los clientes?
  auth: ¿Quién podrá usarlo?
  description: Descripción en una línea
starters:
  "En blanco: un ejemplo breve de cada componente": blank
  "Notas: busca en una carpeta de notas Markdown": notes
  "Base de datos: consultas de solo lectura a SQLite": database
  "Utilidades: hora, archivos, registros y respuestas rápidas": dev-tools
components:
  "Herramientas: funciones a las que llama el modelo": tools
  "Recursos: datos que lee el host": resources
  "Prompts: mensajes que elige el usuario": prompts
transports:
  "stdio: el host lo arranca en este equipo": stdio
  "HTTP: funciona como un servicio que se puede compartir": http
auths:
  "Cualquiera desde este equipo": none
  "Quien tenga un token compartido": token
  "Quien inicie sesión con OAuth": oauth
invalid:
  name_letters: "«{name}» debe llevar letras latinas y ningún carácter de control. Prueba con «{better}»."
  name_long: "«{name}» es demasiado largo para los hosts: el límite son 40 caracteres. Prueba con «{better}»."
  name_digit: "«{name}» empieza por un número, y un paquete no puede. Prueba con «{better}»."
  name_taken: "«{name}» ya es el nombre de una dependencia, un comando o una función de un host. Prueba con «{better}»."
  components: "Elige al menos un componente: tools, resources o prompts."
  auth: La autenticación solo existe en HTTP. Elige el transporte http o quítala.
  description: La descripción debe caber en una línea de 500 caracteres como máximo.
answers_note: Lo escribe Copier y hace falta para actualizar. Cámbialo con `mcp-new update --set`.
env:
  intro: |
    # Copia este archivo como .env y descomenta lo que necesites. El entorno prevalece sobre .env.
    # Las rutas pueden empezar por ~ o ser relativas a esta carpeta. Si llevan \ o #, usa 'comillas simples'.
  log_level: "# Cuánto se registra en stderr: debug, info, warning o error."
  http: |
    # http, o stdio si es el host quien arranca el servidor.
    # MCP_TRANSPORT=http
    # MCP_HOST=127.0.0.1
    # MCP_PORT=8000

    # Nombres públicos del proxy o del contenedor, separados por comas.
    # MCP_ALLOWED_HOSTS=mcp.example.com
runtime:
  env_unreadable: "No se puede leer {file}. Guárdalo en UTF-8."
  bad_choice: "{name} vale '{value}'. Opciones: {allowed}."
  bad_number: "{name} vale '{value}'. Admite de {low} a {high}."
  bad_path: "{name} lleva un escape. Usa comillas simples."
  stdio_ready: Esperando a un cliente MCP en stdin. Ctrl-C para salir.
  http_ready: "Escuchando en {url}"
  host_refused: "Host {host} rechazado. Si es tuyo, añádelo a MCP_ALLOWED_HOSTS."
  crashed: Error inesperado. Mira el registro del servidor.
files:
  no_folder: "No existe la carpeta indicada en {setting}."
  outside: "{name} está fuera de la carpeta."
  hidden: "{name} está oculto."
  missing: "{name} no existe."
  not_file: "{name} no es un archivo normal."
  too_big: "{name} ocupa más de {limit} bytes."
  not_text: "{name} no es texto UTF-8."
  unreadable: "No se puede abrir {name} ({code})."
