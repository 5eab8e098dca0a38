title: Conoce tu servidor
minutes: 15
words:
  list:
    id: listar_notas
    title: Listar notas
    description: Lista los nombres de todas las notas del usuario, uno por línea.
    log: "Notas encontradas: {count}"
checks:
  returns: "{{ w.list.id }} devuelve el nombre de todas las notas"
  quiet: Con LOG_LEVEL=error, una llamada no imprime nada
hints:
  - &first Al cliente solo le llega lo que la función **devuelve**. Fíjate en la línea del `return`. ¿Qué envía ahora?
  - &second Un print no se puede silenciar; una línea de log, sí. `{{ pick("logger.info", "log.info") }}` admite el mismo texto que `{{ pick("print", "console.log") }}`. Al terminar no debe quedar ningún print.
  - |
    En `{{ tool(w.list.id) }}`, usa esto en lugar de tu versión de esa parte:

    {{ solution(tool(w.list.id)) }}
advice:
  returns: *first
  quiet: *second
questions:
  - ask: ¿Por qué un servidor con stdio no debe escribir su propio texto en stdout?
    answer: El cliente lee cada línea de stdout como un mensaje JSON-RPC. Cualquier otro texto debe ir a stderr.
  - ask: ¿Cómo sabe el cliente a qué petición corresponde una respuesta?
    answer: La respuesta repite el `id` de la petición.
