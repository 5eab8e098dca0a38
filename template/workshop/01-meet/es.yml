title: Conoce tu servidor
minutes: 15
words:
  list:
    id: listar_notas
    title: Listar notas
    description: Lista los nombres de todas las notas del usuario, uno por línea.
    log: "Notas encontradas:"
checks:
  returns: "{{ w.list.id }} devuelve el nombre de todas las notas"
  quiet: Con LOG_LEVEL=error, una llamada no imprime nada
hints:
  - Al cliente solo le llega lo que la función **devuelve**. Fíjate en la línea del `return`. ¿Qué envía ahora?
  - Un print no se puede silenciar; una línea de log, sí. `{{ pick("logger.info", "log.info") }}` admite el mismo texto que `{{ pick("print", "console.log") }}`. Al terminar no debe quedar ningún print.
  - |
    La función termina así:

    {{ solution(tool(w.list.id), ".info(", "return") }}
