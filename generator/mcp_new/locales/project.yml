bad_env:
  en: "Cannot read {file}.\nSave it as UTF-8 text."
  es: "No se puede leer {file}.\nGuárdalo como texto UTF-8."
no_node:
  en: "{name} is not on PATH.\nInstall Node from https://nodejs.org, then open a new terminal."
  es: "{name} no está en el PATH.\nInstala Node desde https://nodejs.org y abre otra terminal."
old_node:
  en: "This project needs Node {needed} or newer, and this is {found}.\nInstall it from https://nodejs.org, then run: {command}"
  es: "Este proyecto necesita Node {needed} o posterior, y tienes {found}.\nInstálalo desde https://nodejs.org y ejecuta: {command}"
install_failed:
  en: "The dependencies could not be installed.\n{output}\nCheck your connection, then finish with: {command}"
  es: "No se han podido instalar las dependencias.\n{output}\nComprueba la conexión y termina con: {command}"
build_failed:
  en: "The server could not be built.\n{output}\nFix the error above, then run: {command}"
  es: "No se ha podido compilar el servidor.\n{output}\nCorrige el error de arriba y ejecuta: {command}"
bad_inspector:
  en: "{file} is not a valid Inspector config: {error}\nFix it, or restore it with: git checkout -- inspector.json"
  es: "{file} no es una configuración válida del Inspector: {error}\nCorrígelo o recupéralo con: git checkout -- inspector.json"
inspector:
  en: Starting the Inspector. The first run downloads it, about 120 MB.
  es: Arrancando el Inspector. La primera vez hay que descargarlo (unos 120 MB).
two_modes:
  en: "--cli and --tui cannot be combined.\nPick one."
  es: "No se pueden combinar --cli y --tui.\nElige una de las dos opciones."
no_project:
  en: "There is no .copier-answers.yml in {folder} or above it.\nRun this inside a project, restore that file from git, or start with: mcp-new create"
  es: "No hay ningún .copier-answers.yml en {folder} ni en sus carpetas superiores.\nEjecuta esto dentro de un proyecto, recupera ese archivo con git o empieza con: mcp-new create"
unreadable_answers:
  en: "Cannot read {file}: {error}\nRestore it with: git checkout -- .copier-answers.yml"
  es: "No se puede leer {file}: {error}\nRecupéralo con: git checkout -- .copier-answers.yml"
bad_answers:
  en: "{file} has no valid `{key}`, so this is not a project that mcp-new knows.\nIf mcp-new made it, the file was changed. Restore it with: git checkout -- .copier-answers.yml"
  es: "{file} no tiene un valor válido en `{key}`, así que mcp-new no reconoce este proyecto.\nSi lo creó mcp-new, el archivo ha cambiado. Recupéralo con: git checkout -- .copier-answers.yml"
no_git:
  en: "git is not installed.\nInstall it from https://git-scm.com."
  es: "git no está instalado.\nInstálalo desde https://git-scm.com."
git_failed:
  en: "git failed: {output}\nFix that, and run the command again."
  es: "git ha fallado: {output}\nCorrígelo y vuelve a ejecutar el comando."
check_disk:
  en: Check the path, its permissions and the free space on the disk.
  es: Revisa la ruta, sus permisos y el espacio libre en el disco.
