title: Un prompt
minutes: 10
words:
  summarize:
    reader: lector
    reader_help: Para quién es el resumen.
    anyone: un colega
    task: Resume esta nota en tres puntos para {reader}.
checks:
  carries: Con solo el nombre, el mensaje incluye el texto de la nota
  asks: Dice qué hacer con la nota, sin dejar un hueco donde va el lector
  reader: El mensaje nombra al lector que indicó el usuario
  described: "{{ w.summarize.reader }} tiene una descripción, para el formulario del usuario"
  missing: Si la nota no existe, el error la nombra
hints:
  - &first La función devuelve lo que, de otro modo, tendría que escribir el usuario. Obtén el texto de la nota con `notes.read` y forma una sola cadena con una petición y ese texto.
  - &second Copia la línea de `{{ s.name }}` y llámala `{{ w.summarize.reader }}`. Con un valor por defecto pasa a ser opcional. {{ pick('Pon `= "un colega"` antes de la coma.', 'Pon `.default("un colega")` tras `z.string()` y léelo como `args.lector`.') }}
  - |
    En `{{ prompt(s.summarize.id) }}`, usa esto en lugar de tu versión de esa parte:

    {{ solution(prompt(s.summarize.id)) }}
advice:
  carries: *first
  asks: Empieza el mensaje con una petición completa, como «Resume esta nota». Dale a `{{ w.summarize.reader }}` un valor predeterminado, para que nunca quede vacío.
  reader: *second
  described: Descríbelo igual que `{{ s.name }}`, con {{ pick("`Annotated` y `Field`", "`.describe(...)`") }}.
  missing: '{{ pick("Captura `FileError` como `error` y lanza `MCPError(INVALID_PARAMS, str(error))`.", "`notes.read` ya lanza el error adecuado. No lo captures.") }}'
questions:
  - ask: ¿Tu servidor le envía el prompt al modelo?
    answer: No. El servidor devuelve el mensaje, y el host decide qué hacer con él.
  - ask: ¿Por qué los argumentos de un prompt son siempre cadenas?
    answer: Los escribe una persona en un formulario.
