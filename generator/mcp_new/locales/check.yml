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
