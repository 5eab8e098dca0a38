# The command line.
unknown_host:
  en: "There is no host named {host}.\nTry: {choices}"
  es: "No hay ningún host llamado {host}.\nPrueba con: {choices}"
no_project:
  en: "This folder is not inside a project.\nGo to the project, or name the entry: mcp-new uninstall {id} --name NAME"
  es: "Esta carpeta no está dentro de un proyecto.\nVe al proyecto o indica la entrada: mcp-new uninstall {id} --name NOMBRE"
no_project_scope:
  en: "{host} has no config file for a project.\nLeave out --scope."
  es: "{host} no tiene configuración por proyecto.\nQuita la opción --scope."
no_http:
  en: "This project does not serve HTTP.\nLeave out --transport, or first run: mcp-new update --set transport=http"
  es: "Este proyecto no sirve por HTTP.\nQuita la opción --transport o ejecuta antes: mcp-new update --set transport=http"
bad_name:
  en: "{host} does not take {name!r} as a server's name.\nChoose another with --name: up to 64 letters, digits, - and _."
  es: "{host} no admite {name!r} como nombre de servidor.\nElige otro con --name: hasta 64 letras, cifras, - y _."
bad_env:
  en: "--env number {position} is not a setting.\nWrite it as KEY=VALUE, such as: --env LOG_LEVEL=debug"
  es: "La opción --env número {position} no es un ajuste.\nEscríbela como CLAVE=VALOR, por ejemplo: --env LOG_LEVEL=debug"
no_variables:
  en: "{host} cannot pass on its own variables.\nPut {name}=VALUE in the project's .env, which the server reads."
  es: "{host} no puede pasar sus propias variables al servidor.\nPon {name}=VALOR en el .env del proyecto, que el servidor sí lee."
env_with_http:
  en: "--env would have no effect: a host does not start an HTTP server.\nPut the setting in the project's .env, or add --transport stdio."
  es: "--env no tendría efecto: un host no arranca los servidores HTTP.\nPon el ajuste en el .env del proyecto o añade --transport stdio."
secret_committed:
  en: "{name} looks like a secret, and {file} is meant to be committed.\nPut it in the project's .env, which the server reads and git ignores."
  es: "{name} parece un secreto, y {file} está pensado para subirse al repositorio.\nPonlo en el .env del proyecto: el servidor lo lee y git lo ignora."
value_expands:
  en: "{host} would take part of the value of {name} for a variable.\nPut it in the project's .env, or pass on the host's variable with: --env {name}"
  es: "{host} tomaría parte del valor de {name} por una variable.\nPonlo en el .env del proyecto o pasa la variable del host con: --env {name}"
path_expands:
  en: "{host} would take part of {path} for a variable.\nMove the project to a folder with a plainer name."
  es: "{host} tomaría parte de {path} por una variable.\nMueve el proyecto a una carpeta con un nombre más sencillo."

# A config file.
malformed:
  en: "{file} has a syntax error at line {line}, column {column}: {problem}.\nCorrect that line or the one before it, and try again."
  es: "{file} tiene un error de sintaxis en la línea {line}, columna {column}: {problem}.\nCorrige esa línea o la anterior y vuelve a intentarlo."
not_settings:
  en: "{file} does not hold a set of keys and values.\nRepair it or move it away, and try again."
  es: "{file} no contiene un conjunto de claves y valores.\nRepáralo o muévelo a otro sitio y vuelve a intentarlo."
bad_section:
  en: "In {file}, `{key}` does not hold keys and values.\nCorrect it or delete it, and try again."
  es: "En {file}, `{key}` no contiene claves y valores.\nCorrígelo o bórralo y vuelve a intentarlo."
not_utf8:
  en: "{file} is not UTF-8 text.\nSave it as UTF-8, and try again."
  es: "{file} no es texto UTF-8.\nGuárdalo como UTF-8 y vuelve a intentarlo."
not_a_file:
  en: "{file} is not a regular file.\nMove it away, and try again."
  es: "{file} no es un archivo normal.\nMuévelo a otro sitio y vuelve a intentarlo."
too_big:
  en: "{file} is over {limit} MB.\nMake it smaller, and try again."
  es: "{file} ocupa más de {limit} MB.\nReduce su tamaño y vuelve a intentarlo."
unreadable:
  en: "Cannot read {file}: {reason}.\nCheck its permissions."
  es: "No se puede leer {file}: {reason}.\nRevisa sus permisos."
read_only:
  en: "{file} is read-only, so it was not changed.\nMake it writable, or copy the entry from --dry-run into whatever manages the file."
  es: "{file} es de solo lectura y no se ha modificado.\nDale permiso de escritura o copia la entrada de --dry-run en la herramienta que lo gestiona."
cannot_edit:
  en: "{file} has a layout that cannot be edited safely, so it was not changed.\nWrite `{key}` as a plain section, with no repeated keys or aliases, and try again."
  es: "{file} tiene una estructura que no se puede editar con seguridad y no se ha modificado.\nEscribe `{key}` como una sección normal, sin claves repetidas ni alias, y vuelve a intentarlo."
changed_meanwhile:
  en: "Another program has just changed this entry in {file}.\nRun the command again."
  es: "Otro programa acaba de cambiar esta entrada en {file}.\nVuelve a ejecutar el comando."
conflict:
  en: "{file} already has a different entry named {name}. Nothing was changed.\n{diff}\nAdd --force to replace it, or --name OTHER to keep both."
  es: "{file} ya tiene otra entrada llamada {name}. No se ha cambiado nada.\n{diff}\nAñade --force para sustituirla o --name OTRO para conservar las dos."
not_ours:
  en: "The entry {name} in {file} is not for this project. Nothing was changed.\n{diff}\nAdd --force to remove it anyway."
  es: "La entrada {name} de {file} no corresponde a este proyecto. No se ha cambiado nada.\n{diff}\nAñade --force para quitarla de todos modos."

# Warnings.
stdio_only:
  en: "{host}'s config takes no URL, so it will start the server itself, over stdio."
  es: "La configuración de {host} no admite URL, así que arrancará el servidor por stdio."
stdio_for_token:
  en: "{host} would need the token written in its config, so it will start the server itself, over stdio."
  es: "{host} necesitaría el token escrito en su configuración, así que arrancará el servidor por stdio."
not_installed:
  en: "{host} has no settings folder yet. If it is not installed, install it and it will find the entry."
  es: "{host} aún no tiene carpeta de ajustes. Si no está instalado, instálalo y encontrará la entrada."
unread:
  en: "{host} reads {used}, and not {file}."
  es: "{host} lee {used} y no {file}."
rejected:
  en: "{file} has {what}, so {host} cannot read it as it is.\nRemove them, and run this again. Nothing was written."
  es: "{file} tiene {what}, así que {host} no puede leerlo tal como está.\nCorrige eso y vuelve a ejecutar el comando. No se ha escrito nada."
bom:
  en: a byte order mark (BOM)
  es: una marca de orden de bytes (BOM)
comments:
  en: comments
  es: comentarios
trailing_commas:
  en: a comma before a closing bracket
  es: una coma antes de una llave o un corchete de cierre
overridden:
  en: "{file} has another entry named {name}, which {host} prefers in this project."
  es: "{file} tiene otra entrada llamada {name}, a la que {host} da prioridad en este proyecto."
own_header:
  en: "{name} keeps your own Authorization header, which {host} will send in place of a sign-in. Remove it, or add --force."
  es: "{name} conserva tu propia cabecera Authorization, y {host} la enviará en lugar de iniciar sesión. Quítala o añade --force."
disabled:
  en: "{name} is switched off in {host}, and stays so until you switch it on."
  es: "{name} está desactivado en {host} y seguirá así hasta que lo actives."

# Progress and results.
verifying:
  en: Starting the server as a host would
  es: Arrancando el servidor como lo haría un host
verified:
  en: The server answers
  es: El servidor responde
not_written:
  en: Nothing was written.
  es: No se ha escrito nada.
no_answer:
  en: "The server failed when started as a host would, so nothing was written.\n{output}\nA host may lack your shell's variables: put settings in .env. For a diagnosis, run: mcp-new check"
  es: "El servidor ha fallado al arrancarlo como lo haría un host, así que no se ha escrito nada.\n{output}\nUn host puede no tener las variables de tu terminal: pon los ajustes en .env. Para ver un diagnóstico, ejecuta: mcp-new check"
backed_up:
  en: "Backup: {backup}"
  es: "Copia de seguridad: {backup}"
dry_run:
  en: Nothing was written.
  es: No se ha escrito nada.
dry_run_same:
  en: There is nothing to change.
  es: No hay nada que cambiar.
added:
  en: "Added {name} to {host}."
  es: "Se ha añadido {name} a {host}."
updated:
  en: "Updated {name} in {host}."
  es: "Se ha actualizado {name} en {host}."
same:
  en: "{name} is already in {host}. Nothing was changed."
  es: "{name} ya está en {host}. No se ha cambiado nada."
removed:
  en: "Removed {name} from {host}."
  es: "Se ha quitado {name} de {host}."
absent:
  en: "{host} has no entry named {name} (--scope {scope}). Nothing was changed."
  es: "{host} no tiene ninguna entrada llamada {name} (--scope {scope}). No se ha cambiado nada."
other_scope:
  en: "There is one in the other scope. To remove it, add: --scope {scope}"
  es: "Hay una en el otro ámbito. Para quitarla, añade: --scope {scope}"
restart:
  en: "Restart {host} if it is running."
  es: "Reinicia {host} si lo tienes abierto."

# What to do next.
next:
  en: "Next:"
  es: "Siguientes pasos:"
run_http:
  en: "Run `{command}` in the project, and leave it running. It listens at {url}"
  es: "Ejecuta `{command}` en el proyecto y déjalo en marcha. Escucha en {url}"
set_token:
  en: "Set the variable {name} to its value in .env, where {host} will inherit it. Or repeat this command with `--transport stdio`, and {host} will start the server itself, with no token."
  es: "Define la variable {name} con el valor que tiene en .env, de modo que {host} la herede. O repite este comando con `--transport stdio` para que {host} arranque el servidor por su cuenta, sin token."
set_variable:
  en: "Set the variable {name} where {host} will inherit it."
  es: "Define la variable {name} de modo que {host} la herede."
sign_in:
  en: "Sign in to the server from {host}."
  es: "Inicia sesión en el servidor desde {host}."
reloads:
  en: "Each save reloads the server. If a new tool does not appear, reconnect. When you finish, go back to the plain server: mcp-new install {id}"
  es: "El servidor se recarga cada vez que guardas. Si no aparece una herramienta nueva, vuelve a conectar. Cuando termines, vuelve al servidor normal: mcp-new install {id}"
rebuild:
  en: After each change to the source, run `{command}`.
  es: Después de cada cambio en el código, ejecuta `{command}`.
log:
  en: "The log: {path}"
  es: "El registro: {path}"
this_machine:
  en: The entry holds this computer's paths. Anyone who clones the project runs this command too.
  es: La entrada contiene rutas de este equipo. Quien clone el proyecto tendrá que ejecutar también este comando.
check:
  en: "If it does not connect: mcp-new check --host {id}"
  es: "Si no se conecta: mcp-new check --host {id}"

# What to do in each host, by its id. One with `_project` is added for that scope.
next_claude-code:
  en: "Start a new Claude Code session and type /mcp to see {name}. `claude --debug` shows its log."
  es: "Abre una sesión nueva de Claude Code y escribe /mcp para ver {name}. `claude --debug` muestra su registro."
next_claude-code_project:
  en: "Start it in this project, and approve the server when it asks."
  es: "Ábrela en este proyecto y aprueba el servidor cuando te lo pida."
next_claude-desktop:
  en: "Quit Claude Desktop fully (closing its window is not enough) and open it again. {name} then shows under Settings > Developer."
  es: "Sal del todo de Claude Desktop (no basta con cerrar la ventana) y vuelve a abrirlo. Verás {name} en Configuración > Desarrollador."
next_codex:
  en: "Start a new Codex session and type /mcp to see {name}, and any error."
  es: "Abre una sesión nueva de Codex y escribe /mcp para ver {name} y cualquier error."
next_codex_project:
  en: "Start it in this project and trust the folder, or Codex ignores the file."
  es: "Ábrela en este proyecto y marca la carpeta como de confianza; si no, Codex ignora el archivo."
next_cursor:
  en: "Restart Cursor, and switch {name} on under Customize, in the sidebar. Its log is in the Output panel, under MCP Logs."
  es: "Reinicia Cursor y activa {name} en Customize, en la barra lateral. Su registro está en el panel Output, bajo MCP Logs."
next_gemini:
  en: "Start Gemini CLI in a folder that you trust (elsewhere it starts no server), and type /mcp to see {name}. `gemini --debug` shows its log."
  es: "Abre Gemini CLI en una carpeta de confianza (en las demás no inicia ningún servidor) y escribe /mcp para ver {name}. `gemini --debug` muestra su registro."
next_goose:
  en: "Start a new goose session. {name} is among its extensions."
  es: "Abre una sesión nueva de goose. Verás {name} entre sus extensiones."
next_opencode:
  en: "Restart OpenCode. `opencode mcp list` shows whether {name} connects."
  es: "Reinicia OpenCode. `opencode mcp list` muestra si {name} se conecta."
next_vscode:
  en: "In VS Code, run \"MCP: List Servers\", pick {name} and start it. \"Show Output\", in the same menu, opens its log."
  es: "En VS Code, ejecuta «MCP: List Servers», elige {name} e inícialo. «Show Output», en el mismo menú, abre su registro."
next_windsurf:
  en: "Restart Windsurf. Its MCP panel then shows {name}, and any error."
  es: "Reinicia Windsurf. Su panel MCP mostrará {name} y cualquier error."
next_zed:
  en: "Open the settings of Zed's Agent Panel: a green dot shows that {name} runs. The command \"zed: open log\" opens the log."
  es: "Abre los ajustes del Agent Panel de Zed: un punto verde indica que {name} funciona. El comando «zed: open log» abre el registro."
