title: Tests que cazan un fallo
minutes: 20
words:
  tasks:
    id: contar_tareas
    title: Contar tareas
    description: Cuenta las tareas pendientes y las hechas de un texto Markdown.
    text: texto
    text_help: El texto de una nota.
    one: comprar macetas
    two: plantar albahaca
checks:
  catches: Alguno de tus tests falla mientras la herramienta tiene el fallo
  passes: Tus tests pasan con tu versión de la herramienta
  fixed: La herramienta cumple las cuatro promesas
hints:
  - Copia el test, ponle otro nombre a la copia y cambia el texto y los recuentos. Escribe uno por cada promesa que aún no se prueba.
  - Prueba una tarea con espacios antes del guion. ¿Qué recuentos deberían salir y qué dice la herramienta?
  - |
    La herramienta mira los cinco primeros caracteres de cada línea, así que antes tiene que quitar la sangría:

    {{ solution(tool(w.tasks.id), "marks =") }}
