title: Tu primera herramienta
minutes: 15
words:
  search:
    description: Busca las notas del usuario que tienen una palabra y da sus nombres.
    query: Qué palabra buscar. No importan las tildes.
    nothing: Ninguna nota lo menciona. Prueba con otra palabra.
checks:
  described: La descripción tiene seis palabras o más y dice que busca en las notas
  parameter: "{{ s.search.query }} tiene una descripción tuya, de dos palabras o más"
  finds: Devuelve las notas que mencionan la palabra, y ninguna más
  folds: No distingue mayúsculas ni tildes
  nothing: Si no encuentra nada, lo dice con palabras
hints:
  - Escribe la descripción para alguien que no puede ver el código. ¿Dónde busca la herramienta y qué devuelve?
  - &second Dentro del bucle, `notes.read(name)` es el texto de la nota. Añade el nombre solo si ese texto contiene `{{ s.search.query }}`. Pasa **los dos** por `notes.fold` antes de compararlos.
  - |
    En `{{ tool(s.search.id) }}`, usa esto en lugar de tu versión de esa parte:

    {{ solution(tool(s.search.id)) }}
advice:
  described: Escribe la descripción para alguien que no puede ver el código. Di que la herramienta busca en las **notas** y qué devuelve. Va {{ pick("entre las comillas triples, debajo de `def`", "después de `description:`, en `register`") }}.
  parameter: Explica qué hay que pasar en el texto que está dentro de `{{ pick("Field(description=...)", ".describe(...)") }}`.
  finds: *second
  folds: 'Hay que aplicar `notes.fold` dos veces: al texto de la nota y a `{{ s.search.query }}`.'
  nothing: Después del bucle, mira si `found` está vacío. En ese caso, devuelve una frase que lo diga.
questions:
  - ask: El modelo nunca llama a tu herramienta, aunque el código es correcto. ¿Qué cambias primero?
    answer: Cambia la descripción. Junto con el nombre y los parámetros, es todo lo que el modelo conoce.
  - ask: ¿Qué pasa con una herramienta que está escrita, pero no registrada?
    answer: No aparece en `tools/list`, así que ningún cliente la conoce ni puede llamarla.
