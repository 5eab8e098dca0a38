title: Un prompt
minutes: 10
words:
  summarize:
    reader: lector
    reader_help: Para quién es el resumen.
    anyone: un colega
    task: Resume esta nota en tres puntos para
checks:
  carries: Con solo el nombre, el mensaje incluye el texto de la nota
  asks: Dice qué hacer con la nota, sin dejar un hueco donde va el lector
  reader: El mensaje nombra al lector que ha indicado el usuario
  described: "{{ w.summarize.reader }} tiene una descripción, para el formulario del usuario"
  missing: Si la nota no existe, el error la nombra
hints:
  - La función devuelve lo que, de otro modo, tendría que teclear el usuario. Forma una sola cadena con una petición y `text`.
  - Copia la línea de `{{ s.name }}` y llámala `{{ w.summarize.reader }}`. Con un valor por defecto pasa a ser opcional. {{ pick('Pon `= "un colega"` antes de la coma.', 'Pon `.default("un colega")` tras `z.string()` y léelo como `args.lector`.') }}
  - |
    El argumento y el mensaje:

    {{ solution(prompt(s.summarize.id), w.summarize.reader ~ ":") }}

    {{ solution(prompt(s.summarize.id), "return") }}
