title: Un recurso, sin que se cuele ../
minutes: 15
words: {}
checks:
  reads: Una nota de una subcarpeta se lee como text/markdown
  parent: Se rechaza un nombre que se escapa con ../
  absolute: Se rechaza una ruta absoluta
  link: Se rechaza un enlace que sale de la carpeta
  hidden: Se rechaza un archivo oculto
  dots: Una nota con «..» en el nombre se sigue leyendo
  missing: Una nota que no existe da «no encontrado» (-32602), no un fallo interno
  refusal: Un nombre rechazado también da «no encontrado» (-32602)
hints:
  - No busques `..` en el nombre. Averigua adónde lleva de verdad la ruta y mira si eso queda dentro de la carpeta. `files.confine` hace las dos cosas.
  - '`files.confine` recibe la carpeta y el nombre, y devuelve la ruta segura. Sustituye a todo lo que hay tras el `=` en `TODO 2`.{{ pick(" También puede lanzar `files.FileError`, así que mete las dos líneas en el `try`.", "") }}'
  - |
    El cuerpo de la función:

    {{ solution(resource(s.resource.id), pick("try:", "const path"), pick("raise", "return")) }}
