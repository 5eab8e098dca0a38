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
