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
