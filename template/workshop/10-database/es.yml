title: Una base de datos de solo lectura y una revisión final
minutes: 20
words:
  query:
    title: Consultar la tienda
    description: Ejecuta una sentencia SQLite de solo lectura sobre users y orders.
    sql: Una sentencia, como SELECT count(*) FROM users.
    only_select: Solo se admite SELECT.
    failed: La consulta falló.
    lazy: Se carga en el primer uso, para que el resto funcione con un Node anterior.
checks:
  node: Tienes Node {{ starter("database").node }} o posterior, como pide esta lección
  named: Hay una herramienta de solo lectura llamada query, nombre válido en todo host
  reads: Responde a una consulta que empieza con WITH
  refuses: Rechaza una escritura que empieza con WITH
  intact: Todas las filas siguen ahí
  unfiltered: Cualquier otra lectura también llega a la base de datos
  explains: Un nombre mal escrito recibe el mensaje de SQLite, para que el modelo lo corrija
  clean: mcp-new check no encuentra nada
hints:
  - &first Esta lección consiste sobre todo en borrar. `database.query` ya rechaza toda escritura, así que el `if` sobre el texto no hace falta.
  - &second '{{ pick("`str(error)` es el mensaje que necesita el modelo.", "`database.query` ya lanza un `PublicError` con el mensaje adecuado. Quita el `try` y el `catch`, y el import que queda sin usar.") }} El nombre que hay que cambiar está en `register`.'
  - |
    En `{{ tool("query") }}`, usa esto en lugar de tu versión de esa parte:

    {{ solution(tool("query")) }}
advice:
  node: Instala la versión LTS de https://nodejs.org, abre otra terminal y ejecuta `node --version`.
  named: El nombre que ven los hosts está en `register`. Cámbialo a `query` y conserva la anotación de solo lectura.
  reads: *first
  refuses: Deja que `database.query` rechace la escritura, y que su error le llegue al modelo como un error.
  intact: Envía todas las sentencias con `database.query`. No abras la base de datos por tu cuenta.
  unfiltered: *first
  explains: *second
  clean: Ejecuta `mcp-new check`. Cada problema viene con su solución.
questions:
  - ask: ¿Por qué no basta con permitir solo las sentencias que empiezan con `SELECT`?
    answer: Eso rechaza consultas inofensivas, y un texto es fácil de disfrazar. Una conexión de solo lectura rechaza toda escritura.
  - ask: ¿Por qué conviene pasarle al modelo el mensaje de SQLite?
    answer: El mensaje nombra el error, así que el modelo puede corregir la consulta y volver a intentarlo.
