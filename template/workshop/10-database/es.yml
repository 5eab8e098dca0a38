title: Una base de datos de solo lectura, y un check limpio
minutes: 20
words:
  query:
    title: Consultar la tienda
    description: Ejecuta una sentencia SQLite de solo lectura sobre users y orders.
    sql: Una sentencia, como SELECT count(*) FROM users.
    only_select: Solo se admite SELECT.
    failed: La consulta ha fallado.
checks:
  node: Tienes Node {{ starter("database").node }} o posterior, como pide esta lección
  named: Hay una herramienta de solo lectura llamada query, nombre válido en todo host
  reads: Responde a una consulta que empieza por WITH
  refuses: Rechaza una escritura que empieza por WITH
  intact: Todas las filas siguen ahí
  explains: Una errata recibe el mensaje de SQLite, para que el modelo pueda corregirla
  clean: mcp-new check no encuentra nada
hints:
  - Esta lección consiste sobre todo en borrar. `database.query` ya rechaza toda escritura, así que la condición de `TODO 1` sobra.
  - '{{ pick("`str(error)` es el mensaje que necesita el modelo.", "`database.query` ya lanza un `PublicError` con el mensaje adecuado. Quita el `try` y el `catch`, y el import que queda sin usar.") }} El nombre que hay que cambiar está en `register`.'
  - |
    Esto es todo lo que le queda por hacer a la función:

    {{ solution(tool("query"), pick("try:", "return database"), pick("raise", "")) }}
