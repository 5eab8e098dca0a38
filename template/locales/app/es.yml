# In the files that `mcp-new add app` writes.
description: Muestra en un gráfico las palabras más frecuentes de un texto.
todo: "TODO: devuelve aquí tus propios datos y dibújalos en {file}."
sample: Caminante, no hay camino, se hace camino al andar. Al andar se hace el camino
text: El texto que se analiza.
summary: "Palabras: {total}. Palabras distintas: {different}."
summary_help: El resultado en una línea.
rows_help: Las barras del gráfico, de mayor a menor.
for_every_host: El modelo lee este texto, y una aplicación sin vistas lo muestra.
field: Texto
button: Actualizar
waiting: Esperando el resultado…
cancelled: La llamada se ha cancelado.
comments:
  copied: Al compilar, se copia a dist/.
  variables: El host puede definir la primera variable de cada par. Si no, vale lo que sigue.
  view: La vista. Los datos solo entran por textContent y value, así que nunca son HTML.
  click: "Un clic, y no un formulario: el aislamiento del host puede prohibir los formularios."
  bridge: "El puente: JSON-RPC con el host, mediante postMessage."
  origin: El aislamiento oculta el origen del host.
