unusable:
  en: "The OpenAPI description cannot be used. {reason}\nGive a Swagger 2.0 or OpenAPI 3 description, in JSON or YAML."
  es: "No se puede usar la descripción OpenAPI. {reason}\nIndica una descripción Swagger 2.0 u OpenAPI 3, en JSON o YAML."
no_operations:
  en: "The description has no operation that can be used.{reasons}\nCheck its `paths`. If it has several files, give the main one."
  es: "La descripción no tiene ninguna operación utilizable.{reasons}\nRevisa su `paths`. Si tiene varios archivos, indica el principal."
no_match:
  en: "No operation matches {pattern}.\nThe nearest are: {near}"
  es: "Ninguna operación coincide con {pattern}.\nLas más parecidas son: {near}"
needs_source:
  en: "This project has no OpenAPI description yet.\nName one: mcp-new add openapi FILE_OR_URL"
  es: "Este proyecto aún no tiene una descripción OpenAPI.\nIndica una: mcp-new add openapi ARCHIVO_O_URL"
no_api:
  en: "This project has no OpenAPI description to follow.\nAdd one: mcp-new add openapi FILE_OR_URL"
  es: "Este proyecto no tiene una descripción OpenAPI que seguir.\nAñade una: mcp-new add openapi ARCHIVO_O_URL"
needs_openapi:
  en: "--include, --exclude, --writes and --catalog choose from an OpenAPI description.\nAdd: --openapi FILE_OR_URL"
  es: "--include, --exclude, --writes y --catalog eligen de una descripción OpenAPI.\nAñade: --openapi ARCHIVO_O_URL"
other_starter:
  en: "--openapi goes with the api starter.\nLeave out --starter, or create the project and then run: mcp-new add openapi FILE_OR_URL"
  es: "--openapi va con la base api.\nQuita --starter, o crea el proyecto y luego ejecuta: mcp-new add openapi ARCHIVO_O_URL"
one_api:
  en: "A project has one API, and this one's is {source}.\nFor a new version of it, run: mcp-new sync FILE_OR_URL. For another API, create another project."
  es: "Un proyecto tiene una sola API, y la de este es {source}.\nPara una versión nueva, ejecuta: mcp-new sync ARCHIVO_O_URL. Para otra API, crea otro proyecto."
bad_lock:
  en: "{file} is missing or damaged, so there is nothing to compare with.\nGet it back with: git checkout -- {file}"
  es: "{file} falta o está dañado, así que no hay con qué comparar.\nRecupéralo con: git checkout -- {file}"
in_the_way:
  en: "{file} already exists, so nothing was changed.\nMove or rename it, and try again."
  es: "{file} ya existe, así que no se ha tocado nada.\nMuévelo o cámbiale el nombre, y vuelve a intentarlo."

# Why a description or an operation cannot be used.
unreadable:
  en: "Cannot read {what}."
  es: "No se puede leer {what}."
malformed:
  en: "This is neither JSON nor YAML: {what}"
  es: "Esto no es JSON ni YAML: {what}"
not_openapi:
  en: It does not say `openapi` or `swagger`, with a version of 2 or 3.
  es: No declara `openapi` ni `swagger` con una versión 2 o 3.
too_large:
  en: "It is too large, or too slow to download, at {what}."
  es: "Es demasiado grande, o tarda demasiado en descargarse, en {what}."
too_deep:
  en: "{what} is nested too deeply."
  es: "{what} tiene demasiados niveles de anidación."
too_many_aliases:
  en: Its YAML aliases stand for too many values.
  es: Sus alias de YAML representan demasiados valores.
outside:
  en: "It refers to {what}, which is outside the description's folder or origin."
  es: "Hace referencia a {what}, que está fuera de la carpeta o del origen de la descripción."
bad_reference:
  en: "Its $ref to {what} leads nowhere."
  es: "Su $ref a {what} no lleva a ninguna parte."
bad_parameter:
  en: "Its parameter {what} has no usable name or place."
  es: "Su parámetro {what} no tiene un nombre o una ubicación utilizables."
bad_path:
  en: Its path holds . or .. or a character that cannot be sent.
  es: Su ruta contiene . o .. o un carácter que no se puede enviar.
bad_operation:
  en: "It does not have the shape of an operation ({what})."
  es: "No tiene la forma de una operación ({what})."

# What became of the operations.
files:
  en: "Tools with a file of their own ({count}): {names}"
  es: "Herramientas con archivo propio ({count}): {names}"
catalog:
  en: "In the catalog ({count}). To make a file of one: mcp-new add openapi --include NAME"
  es: "En el catálogo ({count}). Para dar archivo a una: mcp-new add openapi --include NOMBRE"
excluded:
  en: "Left out by --exclude ({count}): {names}"
  es: "Fuera por --exclude ({count}): {names}"
writes:
  en: "Left out because they may change data ({count}): {names}\n  To allow them: mcp-new add openapi --writes, or --include NAME for one."
  es: "Fuera porque pueden cambiar datos ({count}): {names}\n  Para permitirlas: mcp-new add openapi --writes, o --include NOMBRE para una."
unchosen:
  en: "Left out because no --include names them ({count}): {names}\n  To reach them: mcp-new add openapi --catalog"
  es: "Fuera porque ningún --include las nombra ({count}): {names}\n  Para llegar a ellas: mcp-new add openapi --catalog"
skipped:
  en: "Skipped {address}. {reason}"
  es: "Se omitió {address}. {reason}"
and_more:
  en: "{names} and {count} more"
  es: "{names} y {count} más"
many_files:
  en: "Some hosts take only {limit} tools. A catalog lists as four."
  es: "Algunos hosts solo admiten {limit} herramientas. Un catálogo ocupa cuatro."
no_server:
  en: The description does not say where the API is. Set API_BASE_URL in .env.
  es: La descripción no dice dónde está la API. Define API_BASE_URL en .env.
credentials:
  en: "If the API asks for credentials, they go in .env: {names}"
  es: "Si la API pide credenciales, van en .env: {names}"
added:
  en: "New in the description ({count}): {names}"
  es: "Nuevas en la descripción ({count}): {names}"
changed:
  en: "Changed in the description ({count}): {names}"
  es: "Cambiadas en la descripción ({count}): {names}"
removed:
  en: "Removed from the description ({count}): {names}"
  es: "Eliminadas de la descripción ({count}): {names}"
kept:
  en: "{file} stays because you edited that tool, but its operation is gone."
  es: "{file} se conserva porque editaste esa herramienta, pero su operación ya no existe."
moved:
  en: The API's address or its way of taking credentials is different. Review api/service.json.
  es: La dirección de la API o su forma de recibir credenciales es otra. Revisa api/service.json.
