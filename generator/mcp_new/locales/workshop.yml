begin: { en: "Read the first lesson:", es: "Lee la primera lección:" }
heading: { en: "Lesson {number} of {last}: {title}", es: "Lección {number} de {last}: {title}" }
minutes: { en: "{minutes} min", es: "{minutes} min" }
done: { en: done, es: hecha }
skipped: { en: filled in for you, es: resuelta por el taller }
passed: { en: "Lesson {number} is done.", es: "Completaste la lección {number}." }
next: { en: "Next is lesson {number}: {title}", es: "La siguiente es la lección {number}: {title}" }
read_it:
  en: "Read it with: mcp-new workshop status"
  es: "Léela con: mcp-new workshop status"
over:
  en: That is the whole course. The project is yours to keep. Set `NOTES_DIR` in `.env` to use your own notes, and grow it with `mcp-new add`.
  es: Terminaste el curso, y el proyecto es tuyo. Define `NOTES_DIR` en `.env` para usar tus propias notas, y amplíalo con `mcp-new add`.
watching:
  en: Waiting for you to save. Ctrl-C stops.
  es: La comprobación se repetirá cuando guardes. Usa Ctrl-C para salir.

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
  es: "Para aplicarla y guardar una copia de tu versión: mcp-new workshop solution --apply"
applying: { en: Applying the solution, es: Aplicando la solución }
applied:
  en: "Applied. Now run: mcp-new workshop check"
  es: "La solución está aplicada. Ahora ejecuta: mcp-new workshop check"
catching_up: { en: Getting the lesson ready, es: Preparando la lección }
saved: { en: "Your version is saved in {path}", es: "Tu versión queda guardada en {path}" }
commit_message: { en: Save the workshop so far, es: Guarda lo hecho en el taller }
add_setting: { en: "# Add to .env: {setting}", es: "# Añade a .env: {setting}" }

questions: { en: Two questions, es: Dos preguntas }
answer_key: { en: Answers to the questions, es: Respuestas a las preguntas }
see_answers:
  en: Answer them first, then compare with `mcp-new workshop answers {number}`.
  es: Respóndelas primero y luego compara con `mcp-new workshop answers {number}`.
wire_request:
  en: "The client wrote this request to the server's stdin, on one line:"
  es: "El cliente escribió esta petición en el stdin del servidor, en una sola línea:"
wire_answer:
  en: "The server wrote this answer to its stdout:"
  es: "El servidor escribió esta respuesta en su stdout:"
no_tool:
  en: "The server has no tool named {name}.\n{hint}"
  es: "El servidor no tiene ninguna herramienta llamada {name}.\n{hint}"

# The report of a check. The labels are nouns, and what stands beside each is whole without it.
sent: { en: Request, es: Petición }
expected: { en: Goal, es: Objetivo }
got: { en: Result, es: Resultado }
cause: { en: Cause, es: Causa }
open: { en: File, es: Archivo }
stuck:
  en: "Stuck? Run: mcp-new workshop hint"
  es: "¿Necesitas ayuda? Ejecuta: mcp-new workshop hint"
runs: { en: Your code runs, es: Tu código se ejecuta }
runs_hint:
  en: The server stops before it can answer. Open the file that the check named, and read its cause. If it gave a line, look at the one before it too, for an unclosed bracket or quote, a misspelled name or wrong indentation.
  es: El servidor se detiene antes de poder responder. Abre el archivo que indicó la comprobación y lee la causa. Si indicó una línea, revisa también la anterior, por si hay un paréntesis o unas comillas sin cerrar, un nombre mal escrito o una sangría incorrecta.
broken:
  en: An error stopped your code before it could answer.
  es: Un error detuvo tu código antes de que pudiera responder.
earlier_works:
  en: The code of the earlier lessons still works
  es: El código de las lecciones anteriores sigue funcionando
earlier_broke:
  en: "Your work from lesson {number} does not meet this goal now:"
  es: "Tu trabajo de la lección {number} no cumple ahora este objetivo:"
empty: { en: (nothing), es: (nada) }
an_error:
  en: "The server answered with this error: {text}"
  es: "El servidor respondió con este error: {text}"
want_ok:
  en: The answer must be a result, not an error.
  es: La respuesta debe ser un resultado, no un error.
want_error: { en: The answer must be an error., es: La respuesta debe ser un error. }
want_text: { en: 'The answer must contain "{text}".', es: "La respuesta debe contener «{text}»." }
want_no_text:
  en: 'The answer must not contain "{text}".'
  es: "La respuesta no debe contener «{text}»."
want_value: { en: "{path} must be {value}.", es: "El valor de {path} debe ser {value}." }
want_words:
  en: The text must have at least {fewest} different words.
  es: El texto debe tener al menos {fewest} palabras distintas.
want_file: { en: "The file {name} must be kept.", es: "El archivo {name} debe conservarse." }
want_no_file: { en: "The file {name} must be deleted.", es: "El archivo {name} debe borrarse." }
file_there: { en: "The file {name} still exists.", es: "El archivo {name} todavía existe." }
file_gone: { en: "The file {name} was deleted.", es: "El archivo {name} se borró." }
no_file: { en: The file below does not exist yet., es: El archivo indicado abajo todavía no existe. }
unsaved:
  en: The file is still as the lesson gave it to you. If you have edited it, save it.
  es: El archivo está tal como lo entregó la lección. Si ya lo editaste, guárdalo.
api_not_called: { en: The API received no request., es: La API no recibió ninguna petición. }
api_no_key:
  en: The API received {request} with no Authorization header.
  es: La API recibió {request} sin el encabezado Authorization.
api_wrong_key:
  en: The API received {request}, but its Authorization header was not the word Bearer, a space and the value of API_TOKEN.
  es: La API recibió {request}, pero su encabezado Authorization no era la palabra Bearer, un espacio y el valor de API_TOKEN.
api_wrong_path:
  en: The API received {request}, which is not the route of that task.
  es: La API recibió {request}, que no es la ruta de esa tarea.

# Well-known mistakes in a learner's code, each with its hint.
slip_wrong_return:
  en: The function returned {value}, of type {kind}, but it must return a {wanted}.
  es: La función devolvió {value}, de tipo {kind}, pero debe devolver un {wanted}.
slip_wrong_return_hint:
  en: The type after `->` is a promise, and the SDK rejects any other. Change what you return, not the type. For example, `"\n".join(items)` makes a `str` of a list.
  es: El tipo que sigue a `->` es una promesa, y el SDK rechaza cualquier otro. Cambia lo que devuelves, no el tipo. Por ejemplo, `"\n".join(lista)` convierte una lista en un `str`.
slip_wrong_type:
  en: "TypeScript rejects line {line}:\n    {code}\n{complaint}"
  es: "TypeScript rechaza la línea {line}:\n    {code}\n{complaint}"
slip_wrong_type_hint:
  en: A value is missing, or is not of the declared type. Your editor underlines the place, and `{npx} tsc` lists each one. Change the value, not the type.
  es: Falta un valor, o no es del tipo declarado. Tu editor subraya el lugar, y `{npx} tsc` los muestra todos. Cambia el valor, no el tipo.
slip_no_return:
  en: "{name} ends on line {line} without a return."
  es: "{name} termina en la línea {line} sin un return."
slip_no_return_hint:
  en: A function that ends without `return` gives `None`. Put `return` before the value that the client should get.
  es: Una función que termina sin `return` devuelve `None`. Escribe `return` delante del valor que debe recibir el cliente.
slip_dropped:
  en: Line {line} gets a result, but neither returns nor keeps it.
  es: La línea {line} obtiene un resultado, pero no lo devuelve ni lo guarda.
slip_dropped_hint:
  en: A function that ends without `return` gives `undefined`. Put `return` before the value that the client should get.
  es: Una función que termina sin `return` devuelve `undefined`. Escribe `return` delante del valor que debe recibir el cliente.
slip_returns_print:
  en: Line {line} returns the result of printing, which is nothing.
  es: La línea {line} devuelve el resultado de imprimir, que no tiene ningún valor.
slip_returns_print_hint:
  en: Printing shows a text and gives nothing back. Return the text itself.
  es: Imprimir muestra un texto y no devuelve nada. Devuelve el texto directamente.
slip_not_raised:
  en: Line {line} makes an error, but it has no {keyword}.
  es: La línea {line} crea un error, pero le falta {keyword}.
slip_not_raised_hint:
  en: An error stops a function only when it is raised, with `raise` in Python or `throw` in TypeScript. With `return`, it is taken for the result.
  es: Un error solo detiene la función si se lanza, con `raise` en Python o `throw` en TypeScript. Con `return`, se interpreta como el resultado.
slip_no_await:
  en: The call on line {line} has no await.
  es: A la llamada de la línea {line} le falta await.
slip_no_await_hint:
  en: That call gives the promise of a result, not the result. Put `await` before it.
  es: Esa llamada devuelve la promesa de un resultado, no el resultado. Escribe `await` delante de ella.
slip_no_f:
  en: The string on line {line} has braces, but no f before its quotes.
  es: La cadena de la línea {line} tiene llaves, pero le falta la f antes de las comillas.
slip_no_f_hint:
  en: Python puts a variable's value in a string only if it starts with `f`, as in `f"Hello, {{name}}"`.
  es: Python solo inserta el valor de una variable si la cadena empieza con `f`, como en `f"Hola, {{nombre}}"`.
slip_no_backticks:
  en: The string on line {line} has ${{...}}, but is in quotes and not in backticks.
  es: La cadena de la línea {line} tiene ${{...}}, pero usa comillas normales y no comillas invertidas.
slip_no_backticks_hint:
  en: TypeScript fills in `${{name}}` only between backticks. Change the quotes at both ends of the string.
  es: TypeScript solo sustituye `${{nombre}}` entre comillas invertidas. Cambia las comillas de ambos extremos de la cadena.
slip_hidden_error:
  en: Line {line} throws a plain Error, whose text the model never sees.
  es: La línea {line} lanza un Error común, y el modelo nunca ve su texto.
slip_hidden_error_hint:
  en: Throw a `PublicError` instead. It is in `src/runtime/errors.ts`.
  es: Lanza un `PublicError` en su lugar. Está en `src/runtime/errors.ts`.
slip_min_or_max:
  en: Line {line} uses min or max, which Field does not know.
  es: La línea {line} usa min o max, y Field no los reconoce.
slip_min_or_max_hint:
  en: A number's bounds are `ge`, for greater or equal, and `le`, for less or equal.
  es: Los límites de un número son `ge`, que es mayor o igual, y `le`, que es menor o igual.
default_last:
  en: In Zod, `.default()` goes after `.min()` and `.max()`.
  es: En Zod, `.default()` va después de `.min()` y `.max()`.
slip_not_called:
  en: Line {line} names {name}, but does not call it.
  es: La línea {line} nombra {name}, pero no llama a esa función.
slip_not_called_hint:
  en: A function runs only when its name is followed by parentheses, with any arguments inside.
  es: Una función solo se ejecuta si su nombre va seguido de paréntesis, con los argumentos dentro.
slip_same_name:
  en: Line {line} defines {name} again, which replaces the first one.
  es: La línea {line} vuelve a definir {name}, y eso reemplaza la primera definición.
slip_same_name_hint:
  en: Of two functions with one name, Python keeps only the last. Rename one, or delete it.
  es: Si dos funciones tienen el mismo nombre, Python conserva solo la última. Cambia el nombre de una, o bórrala.
slip_not_a_test:
  en: "{name}, on line {line}, never runs, because its name does not start with test_."
  es: "{name}, en la línea {line}, nunca se ejecuta, porque su nombre no empieza con test_."
slip_not_a_test_hint:
  en: pytest runs only the functions whose names start with `test_`. Rename it.
  es: pytest solo ejecuta las funciones cuyo nombre empieza con `test_`. Cambia el nombre.

not_asked: { en: The user was not asked., es: No se le preguntó al usuario. }
not_listed:
  en: "There is no {name}. The server lists: {names}"
  es: "No existe {name}. El servidor ofrece: {names}"
tests_ok: { en: Every test must pass., es: Todas las pruebas deben pasar. }
tests_error: { en: At least one test must fail., es: Al menos una prueba debe fallar. }
tests_passed: { en: Every test passed., es: Todas las pruebas pasaron. }
tests_got_error:
  en: "The tool gave the test this error:\n{text}"
  es: "La herramienta le dio este error a la prueba:\n{text}"
tests_hang:
  en: "The tests were still running after {seconds} s.\nLook for a loop or a wait that never ends."
  es: "Las pruebas seguían en ejecución después de {seconds} s.\nBusca un bucle o una espera sin fin."
host_fails:
  en: "{host} could not start the server with the command in this entry."
  es: "{host} no podría iniciar el servidor con el comando de esta entrada."
host_no_section:
  en: "This file has no server under the key {key}. Write the entry with: mcp-new install HOST"
  es: "Este archivo no tiene ningún servidor bajo la clave {key}. Escribe la entrada con: mcp-new install HOST"
host_not_ours:
  en: "The entry {name} does not start this project. Replace it with: mcp-new install HOST --force"
  es: "La entrada {name} no inicia este proyecto. Reemplázala con: mcp-new install HOST --force"
host_disabled:
  en: The entry {name} is disabled. Enable it.
  es: La entrada {name} está desactivada. Actívala.
no_host:
  en: "No host's config has an entry for this project. Add one with: mcp-new install HOST"
  es: "Ningún host tiene este proyecto en su configuración. Añádelo con: mcp-new install HOST"
host_gets_http:
  en: The host would wait on stdout while the server listens on HTTP. Add the line MCP_TRANSPORT=stdio to .env.
  es: El host esperaría en stdout mientras el servidor escucha por HTTP. Añade a .env la línea MCP_TRANSPORT=stdio.
stdio_only:
  en: "The project has no HTTP with a token yet. Commit, then run: mcp-new update --set transport=http --set auth=token"
  es: "El proyecto aún no tiene HTTP con token. Haz commit y ejecuta: mcp-new update --set transport=http --set auth=token"

some_folder: { en: FOLDER, es: CARPETA }
outside:
  en: "{folder} is not inside a workshop's project.\nGo into yours with `{command}`, or make one with: mcp-new workshop start NAME"
  es: "{folder} no está dentro del proyecto de un taller.\nEntra en el tuyo con `{command}`, o crea uno con: mcp-new workshop start NOMBRE"
not_started:
  en: "{root} has no workshop in progress.\nBegin with: mcp-new workshop start NAME. In a clone of a workshop, go on with: mcp-new workshop goto N"
  es: "En {root} no hay ningún taller en curso.\nEmpieza con: mcp-new workshop start NOMBRE. En un clon de un taller, sigue con: mcp-new workshop goto N"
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
  es: "Este paso falló: {command}\n{output}\nCorrígelo y repite el mismo comando del taller."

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
  en: "Node {found} runs every TypeScript lesson but 10, which needs {needed}."
  es: "Node {found} sirve en TypeScript para todas las lecciones menos la 10, que necesita {needed}."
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
handout_start: { en: Start, es: Inicio }
handout_lessons: { en: Lessons, es: Lecciones }
handout_intro:
  en: |
    ## Why

    An AI assistant knows nothing of your files, your database or your company's API. An MCP server is a small program that gives it just the access that you choose, and the same server works in Claude, VS Code, Cursor and other applications. You will build one for your notes, and end by writing a tool alone. You need no model and no account.

    ## Install

    You need Python 3.11 or newer, git and Node 24. Replace `SOURCE` with the folder or `.whl` file of mcp-new that your instructor gave you. If you got a kit, follow its `README.txt` instead.

    **Linux.** Get Node from nodejs.org. Then, on Debian or Ubuntu:

    ```sh
    sudo apt install python3-venv git
    python3 -m venv ~/.venvs/mcp-new
    export PATH="$HOME/.venvs/mcp-new/bin:$PATH"
    pip install SOURCE
    ```

    **macOS**, with Homebrew:

    ```sh
    brew install python git node
    python3 -m venv ~/.venvs/mcp-new
    export PATH="$HOME/.venvs/mcp-new/bin:$PATH"
    pip install SOURCE
    ```

    **Windows**, in PowerShell. Open a new window after the first line.

    ```powershell
    winget install Python.Python.3.13 Git.Git OpenJS.NodeJS.LTS
    py -m venv "$HOME\.venvs\mcp-new"
    $env:Path = "$HOME\.venvs\mcp-new\Scripts;$env:Path"
    pip install SOURCE
    ```

    Repeat the line that sets the path in each new terminal.

    ## Begin

    Check your computer, make your project and go into it:

    ```sh
    mcp-new workshop doctor --language {language} --locale {locale}
    mcp-new workshop start {name} --language {language} --locale {locale}
    cd {name}
    ```

    - `mcp-new workshop status` shows your progress and the current lesson.
    - `mcp-new workshop check` checks your server. When it passes, it adds the next lesson's files.
    - `mcp-new workshop hint` gives one more hint each time.
    - `mcp-new workshop solution` shows an answer, and `--apply` applies it.
    - `mcp-new workshop goto N` catches you up to lesson N. What you wrote is never lost.
  es: |
    ## Para qué sirve

    Un asistente de IA no conoce tus archivos, tu base de datos ni la API de tu empresa. Un servidor MCP es un programa pequeño que le da solo el acceso que tú elijas, y el mismo servidor funciona en Claude, VS Code, Cursor y otras aplicaciones. Vas a crear uno para tus notas y, al final, escribirás una herramienta por tu cuenta. No necesitas ningún modelo ni ninguna cuenta.

    Un modelo de IA escribió este texto en español, y ningún hablante nativo lo ha revisado.

    ## Instalación

    Necesitas Python 3.11 o posterior, git y Node 24. Reemplaza `ORIGEN` por la carpeta o el archivo `.whl` de mcp-new que te dio quien imparte el taller. Si recibiste un kit, sigue su `README.txt`.

    **Linux.** Descarga Node de nodejs.org. Después, en Debian o Ubuntu:

    ```sh
    sudo apt install python3-venv git
    python3 -m venv ~/.venvs/mcp-new
    export PATH="$HOME/.venvs/mcp-new/bin:$PATH"
    pip install ORIGEN
    ```

    **macOS**, con Homebrew:

    ```sh
    brew install python git node
    python3 -m venv ~/.venvs/mcp-new
    export PATH="$HOME/.venvs/mcp-new/bin:$PATH"
    pip install ORIGEN
    ```

    **Windows**, en PowerShell. Abre otra ventana después de la primera línea.

    ```powershell
    winget install Python.Python.3.13 Git.Git OpenJS.NodeJS.LTS
    py -m venv "$HOME\.venvs\mcp-new"
    $env:Path = "$HOME\.venvs\mcp-new\Scripts;$env:Path"
    pip install ORIGEN
    ```

    Repite en cada terminal nueva la línea que define el PATH.

    ## Primeros pasos

    Comprueba tu equipo, crea tu proyecto y entra en él:

    ```sh
    mcp-new workshop doctor --language {language} --locale {locale}
    mcp-new workshop start {name} --language {language} --locale {locale}
    cd {name}
    ```

    - `mcp-new workshop status` muestra tu progreso y la lección actual.
    - `mcp-new workshop check` comprueba tu servidor. Si todo está bien, añade los archivos de la lección siguiente.
    - `mcp-new workshop hint` da una pista más cada vez.
    - `mcp-new workshop solution` muestra una solución, y `--apply` la aplica.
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
