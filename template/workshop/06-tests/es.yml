title: Pruebas que detectan un error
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
    first_test: cuenta las pendientes y las hechas
    second_test: cuenta las subtareas
checks:
  passes: Tus pruebas pasan con una versión correcta de la herramienta
  catches: Alguna de tus pruebas falla mientras la herramienta tiene el error
  fixed: La herramienta cumple las cuatro promesas
hints:
  - Copia la prueba, ponle otro nombre a la copia y cambia el texto y las cantidades. Escribe una por cada promesa que aún no se prueba.
  - &second Prueba una tarea con espacios antes del guion. ¿Qué cantidades deberían salir y qué dice la herramienta?
  - |
    Añade esto a `{{ test(w.tasks.id) }}`:

    {{ solution(test(w.tasks.id)) }}

    En `{{ tool(w.tasks.id) }}`, usa esto en lugar de tu versión de esa parte:

    {{ solution(tool(w.tasks.id)) }}
advice:
  passes: Una de tus pruebas falla incluso con una herramienta correcta, así que el error está en la prueba. Revisa el nombre de la herramienta, el de su argumento y las cantidades que esperas.
  catches: *second
  fixed: La herramienta mira los cinco primeros caracteres de cada línea. Quita antes la sangría con `{{ pick("lstrip()", "trimStart()") }}` y deja lo demás como estaba.
questions:
  - ask: Todas tus pruebas pasan. ¿Qué demuestra eso sobre los casos que no incluyen?
    answer: No demuestra nada. El error de esta lección pasaba todas las pruebas que venían con ella.
  - ask: ¿Por qué conviene probar con un cliente en vez de llamar a la función?
    answer: El cliente ve lo mismo que un host, así que la prueba cubre también el nombre, los esquemas y los errores.
