ask_language: { en: Programming language, es: Lenguaje de programación }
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
not_listed:
  en: "There is no {name}. The server lists: {names}"
  es: "No existe {name}. El servidor ofrece: {names}"
tests_ok: { en: every test passes, es: que pasen todos los tests }
tests_error: { en: a test fails, es: que falle algún test }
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
  en: "{file} is damaged.\nDelete it, then go back to your lesson with: mcp-new workshop goto N"
  es: "{file} está dañado.\nBórralo y vuelve a tu lección con: mcp-new workshop goto N"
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
