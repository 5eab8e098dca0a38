checking: { en: Checking, es: Comprobando }
summary:
  en: "Answered over {transport} within {start_seconds:.1f} s. Protocols: {protocols}.\nTools: {tools}. Resources: {resources}. Prompts: {prompts}."
  es: "Ha respondido por {transport} en {start_seconds:.1f} s o menos. Protocolos: {protocols}.\nHerramientas: {tools}. Recursos: {resources}. Prompts: {prompts}."
config_clean: { en: Its config is in order., es: Su configuración es correcta. }
error: { en: error, es: error }
warning: { en: warning, es: aviso }
more:
  en: "… and {count} more, which --json shows"
  es: "… y {count} más, que puedes ver con --json"
clean: { en: No problems found., es: No se ha encontrado ningún problema. }
totals:
  en: "Errors: {errors}. Warnings: {warnings}."
  es: "Errores: {errors}. Avisos: {warnings}."

# Before the entries that a folder brings are tried.
folder_wants:
  en: "Whoever wrote this folder decides what these entries do:"
  es: "Quien creó esta carpeta decide lo que hacen estas entradas:"
would_run: { en: "Runs: {command}", es: "Ejecuta: {command}" }
with_settings: { en: "With the settings: {settings}", es: "Con los ajustes: {settings}" }
with_env_file: { en: "With the settings in: {file}", es: "Con los ajustes de: {file}" }
in_folder: { en: "In the folder: {folder}", es: "En la carpeta: {folder}" }
would_connect: { en: "Connects to: {url}", es: "Se conecta a: {url}" }
with_variables:
  en: "Is given the values of your variables: {names}"
  es: "Recibe los valores de tus variables: {names}"
trust_folder:
  en: Do you trust this folder, and want them tried with your permissions?
  es: ¿Confías en esta carpeta y quieres probarlas con tus permisos?
