title: Tu primera herramienta
minutes: 15
words:
  search:
    description: Busca las notas del usuario que citan una palabra y da sus nombres.
    query: Qué palabra buscar. No importan las tildes.
    nothing: Ninguna nota lo menciona. Prueba con otra palabra.
checks:
  described: La herramienta tiene una descripción tuya, de seis palabras o más
  parameter: "{{ s.search.query }} tiene una descripción tuya, de dos palabras o más"
  finds: Devuelve las notas que mencionan la palabra, y ninguna más
  folds: No distingue mayúsculas ni tildes
  nothing: Si no encuentra nada, lo dice con palabras
hints:
  - Escribe la descripción para alguien que no puede ver el código. ¿Dónde busca la herramienta y qué devuelve?
  - Dentro del bucle, `notes.read(name)` es el texto de la nota. Añade el nombre solo si ese texto contiene `{{ s.search.query }}`. Pasa **los dos** por `notes.fold` antes de compararlos.
  - |
    Una cadena vacía cuenta como falso, y eso da una forma breve de avisar de que no hay resultados:

    {{ solution(tool(s.search.id), "found = []", "return") }}
