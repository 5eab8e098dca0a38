exists:
  en: "{path} already exists and is not empty. Nothing was written.\nChoose another name, or move it away."
  es: "{path} ya existe y no está vacío. No se ha escrito nada.\nElige otro nombre o muévelo a otro sitio."
written:
  en: Wrote the project to {path}
  es: Proyecto escrito en {path}
installing:
  en: Installing dependencies
  es: Instalando las dependencias
installed:
  en: Installed dependencies
  es: Dependencias instaladas
commit_message:
  en: Create {name} with mcp-new
  es: Crear {name} con mcp-new
git_done:
  en: Made the first git commit
  es: Primer commit de git hecho
git_missing:
  en: git is not installed, so there is no repository. Updates need one.
  es: No se ha creado el repositorio porque falta git. Lo necesitarás para actualizar.
git_inside:
  en: This folder is already in a git repository, so the commit is left to you.
  es: La carpeta ya está en un repositorio de git, así que el commit queda en tus manos.
git_failed:
  en: git refused the first commit. Run `git commit` in the project to see why.
  es: git ha rechazado el primer commit. Ejecuta `git commit` en el proyecto para ver por qué.
starting:
  en: Starting the server
  es: Arrancando el servidor
started:
  en: Started the server, and it answered
  es: El servidor arranca y responde
ready:
  en: "{name} is ready."
  es: "El servidor {name} está listo."
unchecked:
  en: "{name} is written, but not installed or started."
  es: "El proyecto {name} está escrito, pero sin instalar ni arrancar."
named_starter:
  en: Its name picked the {starter} starter. Use --starter for another.
  es: Por su nombre, parte de la plantilla {starter}. Con --starter eliges otra.
tools: { en: Tools, es: Herramientas }
resources: { en: Resources, es: Recursos }
prompts: { en: Prompts, es: Prompts }
next:
  en: "Next:"
  es: "Siguientes pasos:"
again:
  en: "The same project, with no questions:"
  es: "El mismo proyecto, sin preguntas:"
unsafe_template:
  en: "This template runs code of its own (tasks or extensions), which mcp-new never allows.\nRemove them from its copier.yml."
  es: "Esta plantilla ejecuta código propio (tareas o extensiones), y mcp-new nunca lo permite.\nQuítalo de su copier.yml."
broken_template:
  en: "The template is broken: {error}\nTell whoever maintains it."
  es: "La plantilla tiene un error: {error}\nAvisa a quien la mantiene."
not_offered:
  en: "The template has no {key} named {value}. It has: {known}.\nCheck that answer, and that `template` in .copier-answers.yml names the fork that has it."
  es: "La plantilla no admite {value} como {key}. Admite: {known}.\nRevisa esa respuesta, y que `template` en .copier-answers.yml indique el fork que la incluye."
engine_alone:
  en: "Only the database starter has an engine.\nLeave out --engine, or use --starter database."
  es: "Solo la plantilla database tiene motor.\nQuita --engine o usa --starter database."
