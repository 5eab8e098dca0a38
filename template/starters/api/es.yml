label: "API: herramientas que llaman a una API HTTP"
description: Herramientas que llaman a una API HTTP.
readme: |
  ## Conecta tu propia API

  El servidor arranca con una API de práctica de tareas, que corre en este equipo y lo olvida todo al detenerse. `list_tasks` lee de ella y `create_task` te pregunta antes de escribir. Si pones `PRACTICE_API_KEY` en `.env`, solo responde cuando `API_TOKEN` tiene el mismo valor.

  Para una API real, define `API_BASE_URL` y `API_TOKEN`, y escribe herramientas como esas dos. `api/service.json` dice cómo se envía el token. Si la API tiene una descripción OpenAPI, `mcp-new add openapi ARCHIVO_O_URL` escribe las herramientas por ti.
env:
  API_TOKEN: El token bearer que pide la API.
  PRACTICE_API_KEY: Hace que la API de práctica pida este token.
list:
  title: Listar tareas
  description: Lista las tareas, una página a la vez.
  done: Solo las tareas hechas, o solo las pendientes.
  page: Qué página, desde 1.
create:
  title: Crear una tarea
  description: Crea una tarea, si la persona acepta.
  name: Qué hay que hacer.
practice:
  tasks: [Regar las plantas, Pedir cita al dentista, Leer la guía de la API, Respaldar el equipo]
  no_key: "Envía la clave como Authorization: Bearer CLAVE."
  bad_key: Esa clave no es válida.
  limited: Hay demasiadas solicitudes.
  not_found: Eso no existe.
  bad_page: page debe ser un número desde 1.
  no_title: Una tarea necesita un título.
  taken: Ya hay una tarea con ese título.
