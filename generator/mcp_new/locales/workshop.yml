begin: { en: "Read the first lesson:", es: "Lee la primera lección:" }
heading: { en: "Lesson {number} of {last}: {title}", es: "Lección {number} de {last}: {title}" }
minutes: { en: "{minutes} min", es: "{minutes} min" }
done: { en: done, es: hecha }
skipped: { en: filled in for you, es: resuelta por el taller }
passed: { en: "Lesson {number} is done.", es: "Lección {number} superada." }
next: { en: "Next is lesson {number}: {title}", es: "Sigue la lección {number}: {title}" }
read_it:
  en: "Read it with: mcp-new workshop status"
  es: "Léela con: mcp-new workshop status"
over:
  en: That is the whole course. The project is yours to keep. Set `NOTES_DIR` in `.env` to use your own notes, and grow it with `mcp-new add`.
  es: Has terminado el curso, y el proyecto es tuyo. Define `NOTES_DIR` en `.env` para usar tus propias notas, y amplíalo con `mcp-new add`.
watching:
  en: Waiting for you to save. Ctrl-C stops.
  es: Esperando a que guardes. Ctrl-C para salir.

hint: { en: "Hint {number} of {last}", es: "Pista {number} de {last}" }
more_hints:
  en: "For another: mcp-new workshop hint"
  es: "Para ver otra: mcp-new workshop hint"
no_more_hints:
  en: "That is every hint. To see an answer: mcp-new workshop solution"
  es: "No quedan más pistas. Para ver una solución: mcp-new workshop solution"
same_as_solution:
  en: "Your files match the solution. Run: mcp-new workshop check"
  es: "Tus archivos ya son como la solución. Ejecuta: mcp-new workshop check"
how_to_apply:
  en: "To apply it, and save a copy of your version: mcp-new workshop solution --apply"
  es: "Para aplicarla y guardar copia de lo tuyo: mcp-new workshop solution --apply"
applying: { en: Applying the solution, es: Aplicando la solución }
applied:
  en: "Applied. Now run: mcp-new workshop check"
  es: "Aplicada. Ahora ejecuta: mcp-new workshop check"
catching_up: { en: Getting the lesson ready, es: Preparando la lección }
saved: { en: "Your version is saved in {path}", es: "Tu versión queda guardada en {path}" }
commit_message: { en: Save the workshop so far, es: Guarda lo hecho en el taller }
add_setting: { en: "# Add to .env: {setting}", es: "# Añade a .env: {setting}" }

# The report of a check.
sent: { en: Sent, es: Enviado }
expected: { en: Expected, es: Se esperaba }
got: { en: Got, es: Ha llegado }
log: { en: Cause, es: Causa }
open: { en: Open, es: Abre }
stuck:
  en: "Stuck? Run: mcp-new workshop hint"
  es: "¿Necesitas ayuda? Ejecuta: mcp-new workshop hint"
runs: { en: Your code runs, es: Tu código se ejecuta }
broken:
  en: An error stopped it before it could answer.
  es: Un error lo ha parado antes de que pudiera responder.
empty: { en: (nothing), es: (nada) }
an_error: { en: "an error: {text}", es: "un error: {text}" }
want_ok: { en: "a result, not an error", es: "un resultado, no un error" }
want_error: { en: an error, es: un error }
want_text: { en: 'an answer with "{text}" in it', es: "una respuesta que contenga «{text}»" }
want_no_text: { en: 'an answer without "{text}"', es: "una respuesta sin «{text}»" }
file_there: { en: "{name} is still there", es: "{name} sigue ahí" }
file_gone: { en: "{name} is gone", es: "{name} ya no está" }
not_asked: { en: The user was not asked., es: No se ha preguntado al usuario. }
not_listed:
  en: "There is no {name}. The server lists: {names}"
  es: "No existe {name}. El servidor ofrece: {names}"
tests_ok: { en: every test passes, es: que pasaran todos los tests }
tests_error: { en: a test fails, es: que fallara algún test }
tests_passed: { en: Every test passed., es: Han pasado todos los tests. }
tests_hang:
  en: "The tests were still running after {seconds} s.\nLook for a loop or a wait that never ends."
  es: "Los tests seguían en marcha tras {seconds} s.\nBusca un bucle o una espera sin fin."
as_host: { en: "a start as {host} would do it", es: "un arranque como el de {host}" }
no_host:
  en: "No host's config has an entry for this project. Add one with: mcp-new install HOST"
  es: "Ningún host tiene este proyecto en su configuración. Añádelo con: mcp-new install HOST"
host_gets_http:
  en: The host would wait on stdout while the server listens on HTTP. Add the line MCP_TRANSPORT=stdio to .env.
  es: El host esperaría en stdout mientras el servidor escucha por HTTP. Añade a .env la línea MCP_TRANSPORT=stdio.
stdio_only:
  en: "The project has no HTTP with a token yet. Commit, then run: mcp-new update --set transport=http --set auth=token"
  es: "El proyecto aún no tiene HTTP con token. Haz commit y ejecuta: mcp-new update --set transport=http --set auth=token"

not_started:
  en: "{root} has no workshop in progress.\nBegin with: mcp-new workshop start NAME. In a clone of a workshop, go on with: mcp-new workshop goto N"
  es: "En {root} no hay ningún taller en marcha.\nEmpieza con: mcp-new workshop start NOMBRE. En un clon de un taller, sigue con: mcp-new workshop goto N"
bad_progress:
  en: "{file} is damaged: {error}\nDelete it, then go back to your lesson with: mcp-new workshop goto N"
  es: "{file} está dañado: {error}\nBórralo y vuelve a tu lección con: mcp-new workshop goto N"
newer_progress:
  en: "{file} was written by a newer mcp-new.\nUpgrade mcp-new to go on."
  es: "{file} lo escribió una versión más reciente de mcp-new.\nActualiza mcp-new para continuar."
unknown_lesson:
  en: "This mcp-new has no lesson named {id}.\nPick another with: mcp-new workshop goto N"
  es: "Este mcp-new no tiene ninguna lección llamada {id}.\nElige otra con: mcp-new workshop goto N"
no_lesson:
  en: "There is no lesson {number}.\nPick one from 1 to {last}."
  es: "No existe la lección {number}.\nElige una entre 1 y {last}."
command_failed:
  en: "This step failed: {command}\n{output}\nFix that, then run the same workshop command again."
  es: "Ha fallado este paso: {command}\n{output}\nCorrígelo y repite el mismo comando del taller."

# doctor. A key that ends in a system's name has one for each.
doctor_ok: { en: This computer is ready., es: Este equipo está listo. }
doctor_warning:
  en: You can start. Deal with each ! before the lesson that it affects.
  es: Puedes empezar. Resuelve cada ! antes de llegar a la lección afectada.
doctor_error:
  en: This computer is not ready. Fix each ✗, then run this again.
  es: Este equipo no está listo. Corrige cada ✗ y repite la comprobación.
no_git:
  en: git is not installed. The lesson on HTTP needs it.
  es: git no está instalado. Hace falta en la lección de HTTP.
get_git_linux:
  en: "Install your distribution's package, such as: sudo apt install git"
  es: "Instala el paquete de tu distribución, por ejemplo: sudo apt install git"
get_git_macos: { en: "Run: xcode-select --install", es: "Ejecuta: xcode-select --install" }
get_git_windows:
  en: "Run this, then open a new terminal: winget install Git.Git"
  es: "Ejecuta esto y abre otra terminal: winget install Git.Git"
no_identity:
  en: git does not know who you are. You make a commit in the lesson on HTTP.
  es: git no sabe quién eres. En la lección de HTTP tendrás que hacer un commit.
set_identity:
  en: "git config --global user.name \"Your Name\"\ngit config --global user.email you@example.com"
  es: "git config --global user.name \"Tu Nombre\"\ngit config --global user.email tu@example.com"
node_for_typescript:
  en: "TypeScript needs npm and Node {needed} or newer. Found: {found}"
  es: "TypeScript necesita npm y Node {needed} o posterior. Tienes: {found}"
node_for_inspector:
  en: "The Inspector needs npm and Node {needed} or newer. Found: {found}\nThe Python lessons can be done without it."
  es: "El Inspector necesita npm y Node {needed} o posterior. Tienes: {found}\nLas lecciones de Python se pueden hacer sin él."
node_for_sqlite:
  en: "Node {found} runs every TypeScript lesson but the last, which needs {needed}."
  es: "Node {found} sirve en TypeScript salvo en la última lección, que pide {needed}."
get_node_linux:
  en: "Install the LTS from https://nodejs.org/download or, with nvm: nvm install 24"
  es: "Instala la LTS de https://nodejs.org/download o, con nvm: nvm install 24"
get_node_macos:
  en: "Install the LTS from https://nodejs.org/download, or run: brew install node"
  es: "Instala la LTS de https://nodejs.org/download o ejecuta: brew install node"
get_node_windows:
  en: "Run this, then open a new terminal: winget install OpenJS.NodeJS.LTS"
  es: "Ejecuta esto y abre otra terminal: winget install OpenJS.NodeJS.LTS"
disk: { en: "{free} MB free on this disk", es: "{free} MB libres en este disco" }
free_disk: { en: "Free up at least {needed} MB.", es: "Deja libres al menos {needed} MB." }
port_free: { en: "Port {port} is free", es: "El puerto {port} está libre" }
port_inspector:
  en: "Port {port} is in use. The Inspector needs it, unless you set CLIENT_PORT."
  es: "El puerto {port} está ocupado. Lo usa el Inspector, salvo que definas CLIENT_PORT."
port_http:
  en: "Port {port} is in use. The lesson on HTTP needs it, unless you set MCP_PORT."
  es: "El puerto {port} está ocupado. Lo usa la lección de HTTP, salvo que definas MCP_PORT."
free_port_linux:
  en: "To see what holds it: ss -ltnp sport = :{port}"
  es: "Para ver quién lo ocupa: ss -ltnp sport = :{port}"
free_port_macos:
  en: "To see what holds it: lsof -i :{port}"
  es: "Para ver quién lo ocupa: lsof -i :{port}"
free_port_windows:
  en: "To see what holds it: netstat -ano | findstr :{port}"
  es: "Para ver quién lo ocupa: netstat -ano | findstr :{port}"
rehearsing:
  en: Rehearsing in a throwaway project. The first time takes a few minutes.
  es: Ensayando con un proyecto de prueba. La primera vez tarda unos minutos.
rehearsed:
  en: "A {language} project installs, and its server answers"
  es: "Un proyecto {language} se instala y su servidor responde"
not_rehearsed:
  en: "A {language} project does not work here."
  es: "Un proyecto {language} no funciona en este equipo."
inspector_ready: { en: The Inspector is downloaded and starts, es: El Inspector está descargado y arranca }
no_inspector: { en: The Inspector does not start., es: El Inspector no arranca. }
network_linux: &network
  en: "Check the connection. Behind a proxy: export HTTPS_PROXY=http://HOST:PORT\nWith no network, ask your instructor for a kit (mcp-new workshop pack)."
  es: "Comprueba la conexión. Si hay un proxy: export HTTPS_PROXY=http://HOST:PUERTO\nSi no hay red, pide un kit a quien imparte el taller (mcp-new workshop pack)."
network_macos: *network
network_windows:
  en: "Check the connection. Behind a proxy: $env:HTTPS_PROXY = 'http://HOST:PORT'\nWith no network, ask your instructor for a kit (mcp-new workshop pack)."
  es: "Comprueba la conexión. Si hay un proxy: $env:HTTPS_PROXY = 'http://HOST:PUERTO'\nSi no hay red, pide un kit a quien imparte el taller (mcp-new workshop pack)."

# handout
handout_title:
  en: Build an MCP server in {language}
  es: Crea un servidor MCP en {language}
handout_intro:
  en: |
    You will build a notes server, test it and connect it to a host. You need no API key and no model. Make your project, and go into it:

    ```sh
    mcp-new workshop start {name} --language {language} --locale {locale}
    cd {name}
    ```

    - `mcp-new workshop status` shows your progress and the current lesson.
    - `mcp-new workshop check` checks your server. When it passes, it adds the next lesson's files.
    - `mcp-new workshop hint` gives one more hint each time.
    - `mcp-new workshop solution` shows an answer, and `--apply` applies it.
    - `mcp-new workshop goto N` catches you up to lesson N. What you wrote is never lost.
  es: |
    Vas a crear un servidor de notas, probarlo y conectarlo a un host. No necesitas clave de API ni modelo. Crea tu proyecto y entra en él:

    ```sh
    mcp-new workshop start {name} --language {language} --locale {locale}
    cd {name}
    ```

    - `mcp-new workshop status` muestra tu progreso y la lección actual.
    - `mcp-new workshop check` comprueba tu servidor. Si pasa, añade los archivos de la lección siguiente.
    - `mcp-new workshop hint` da una pista más cada vez.
    - `mcp-new workshop solution` enseña una solución, y `--apply` la aplica.
    - `mcp-new workshop goto N` te pone al día hasta la lección N. Lo que hayas escrito nunca se pierde.
diagram_alt:
  en: The host holds the model and a client. The client sends requests to the server's stdin and reads answers from its stdout. The server logs to stderr.
  es: El host contiene el modelo y un cliente. El cliente envía peticiones al stdin del servidor y lee las respuestas de su stdout. El log sale por stderr.
diagram_user: { en: User, es: Usuario }
diagram_model: { en: Model, es: Modelo }
diagram_client: { en: Client, es: Cliente }
diagram_server: { en: Your server, es: Tu servidor }
diagram_requests: { en: requests, es: peticiones }
diagram_answers: { en: answers, es: respuestas }
diagram_tools: { en: Tools, es: Herramientas }
diagram_resources: { en: Resources, es: Recursos }

# pack
pack_needs_node:
  en: "The kit holds the Inspector, which needs Node.\n{remedy}"
  es: "El kit incluye el Inspector, que necesita Node.\n{remedy}"
no_folder:
  en: "The folder {folder} does not exist.\nCreate it, or give another --output."
  es: "La carpeta {folder} no existe.\nCréala o indica otro --output."
packing_tool: { en: mcp-new, es: mcp-new }
packing_libraries: { en: Its dependencies, es: Sus dependencias }
packing_course: { en: "The {language} course", es: "El curso de {language}" }
packing_inspector: { en: The Inspector, es: El Inspector }
packing_archive: { en: The archive, es: El archivo comprimido }
packed:
  en: "{size} MB. Each learner unpacks it with `tar -xf`, and follows its README.txt."
  es: "{size} MB. Cada persona lo descomprime con `tar -xf` y sigue su README.txt."
