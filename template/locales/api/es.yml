env:
  API_BASE_URL: Dónde está la API.
  API_TIMEOUT: Los segundos que puede tardar una solicitud y el tamaño de un resultado.
request:
  bad_segment: "{name} no puede estar vacío ni ser . o ..: cambiaría la ruta."
  bad_header: "{name} es un encabezado y solo admite texto ASCII imprimible."
  bad_file: "{name} no es una URL data: válida en base64."
  unknown: "Argumentos desconocidos: {names}. Se admiten: {known}."
client:
  no_url: Pon en API_BASE_URL la dirección http o https de la API.
  timeout: "La API no respondió en {seconds} s."
  unreachable: No se llega a la API. Revisa la red y API_BASE_URL.
  maybe_done: Puede que el cambio se haya hecho. Revísalo antes de repetir.
  sign_in: La API no entregó un token de acceso.
  set_these: "Revisa estos ajustes del servidor: {names}."
result:
  status: "La API respondió con HTTP {status}."
  empty: "Listo (HTTP {status})."
  binary: "La respuesta es un archivo ({media}, {size} bytes) muy grande o sin texto."
  items: "Se muestran {shown} de {total} elementos."
  cut: "Se recortó. Pide menos campos o una página más corta."
  no_fields: Ningún campo del resultado tiene esos nombres, así que va completo.
  next: "Para la página siguiente, vuelve a llamar con: {arguments}"
  fields: Deja solo estos campos, como id u owner.name.
catalog:
  search_title: Buscar en la API
  search: Busca operaciones de la API por lo que hacen. Sin consulta, lista sus etiquetas.
  query: Unas palabras en el idioma de la API, como list invoices.
  tag: Busca solo en esta etiqueta o, sin consulta, la lista.
  offset: Cuántos resultados saltar.
  describe_title: Describir una operación
  describe: Da los argumentos de una operación que encontró search_operations.
  name: El nombre de la operación.
  arguments: Sus argumentos, tal como los da describe_operation.
  read_title: Leer de la API
  read: Llama a una operación GET o HEAD que encontró search_operations.
  write_title: Escribir en la API
  write: Llama a una operación que cambia datos y que encontró search_operations.
  unknown: "No existe la operación {name}. Usa search_operations."
  other_tool: "Llama a {name} con {tool}."
readme: |
  ## La API

  Las herramientas salen de la descripción OpenAPI de la API. Pon sus credenciales en `.env`, con los nombres de `.env.example`.

  | Para | Ejecuta |
  |---|---|
  | Convertir una operación en un archivo tuyo | `mcp-new add openapi --include NOMBRE` |
  | Permitir las operaciones que cambian datos | `mcp-new add openapi --writes` |
  | Quitar una operación | `mcp-new add openapi --exclude NOMBRE` |
  | Seguir una versión nueva de la API sin perder tus cambios | `mcp-new sync` |

  Guarda `openapi.lock` en git: esos comandos comparan con él.
