title: Tu propia herramienta, desde un archivo vacío
minutes: 30
words:
  task:
    id: ver_tarea
    title: Ver una tarea
    description: Devuelve el título de una tarea y dice si está hecha.
    id_help: El número de la tarea.
    missing: No existe la tarea {id}.
    refused: La API rechazó API_TOKEN.
    failed: La API devolvió el estado {status}.
    down: La API no responde. Inténtalo más tarde.
    test: obtiene una tarea
    key: clave-de-prueba
checks:
  declared: API_TOKEN está declarado como un ajuste secreto
  described: "{{ w.task.id }} tiene una descripción de cinco palabras o más y recibe un número, id"
  fetches: Consulta la API con el token y devuelve el título de la tarea
  missing: Ante un 404, el error incluye el id
  refused: Ante un 401, el error nombra API_TOKEN
  failed: Ante cualquier otro error, el mensaje incluye el estado HTTP
  down: Si la API no responde, el error lo dice y nombra la API
  passes: Tu prueba pasa
  catches: Tu prueba falla cuando la herramienta no devuelve nada
hints:
  - Avanza en pasos pequeños y llama a la herramienta después de cada uno. Primero registra una herramienta que devuelva su `id`, con `{{ tool(s.read.id) }}` como ejemplo. Luego escribe la petición, después cada error y, por último, la prueba.
  - &errors 'Mira `{{ pick("response.status_code", "response.status") }}` antes de leer el cuerpo. En cada caso, lanza un `{{ pick("ToolError", "PublicError") }}` con las palabras que pide su requisito.'
  - |
    Esta es una solución posible. Escribe esto en `{{ tool(w.task.id) }}`:

    {{ solution(tool(w.task.id)) }}

    Escribe esto en `{{ test(w.task.id) }}`:

    {{ solution(test(w.task.id)) }}
advice:
  declared: Ejecuta `mcp-new add setting API_TOKEN --secret`.
  described: 'Crea `{{ tool(w.task.id) }}`, con una función `register` como la de `{{ tool(s.read.id) }}`.{{ pick("", " Luego añade su línea a `src/tools/index.ts`.") }}'
  fetches: Toma la dirección del estado y añádele `/tasks/` y el id. El encabezado es la palabra `Bearer`, un espacio y `settings.API_TOKEN.get()`. Si el estado no tiene la dirección, a `{{ helper("lifespan") }}` le falta el código de la lección.
  missing: *errors
  refused: *errors
  failed: *errors
  down: 'Sin respuesta no hay estado HTTP, y la propia petición lanza {{ pick("`httpx2.TransportError`", "un error") }}. Captúralo y di que la API no responde.'
  passes: 'Una prueba no lee `.env`. Define primero el token en ella, con `{{ pick("monkeypatch.setenv", "process.env.API_TOKEN") }}`, y pide la tarea 1.'
  catches: Tu prueba llama a la herramienta, pero no mira lo que devuelve. Comprueba con `assert` que el resultado tiene el título de la tarea.
questions:
  - ask: ¿Por qué el token es un ajuste y no un parámetro de la herramienta?
    answer: El modelo ve y elige todos los parámetros. Un ajuste no sale del servidor.
  - ask: ¿Por qué cada error tiene su propio mensaje?
    answer: Cada uno pide una reacción distinta. El modelo puede probar otro id, esperar o pedirle al usuario que corrija el token.
