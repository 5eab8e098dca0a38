title: Un recurso protegido contra ../
minutes: 15
words: {}
checks:
  reads: Una nota de una subcarpeta se lee como text/markdown
  parent: Se rechaza un nombre que sale de la carpeta con ../
  absolute: Se rechaza una ruta absoluta
  link: Se rechaza un enlace que sale de la carpeta
  hidden: Se rechaza un archivo oculto
  dots: Una nota con «..» en el nombre se sigue leyendo
  missing: Una nota que no existe da «no encontrado» (-32602), no un error interno
  refusal: Un nombre rechazado también da «no encontrado» (-32602)
hints:
  - &first No busques `..` en el nombre. Averigua adónde lleva de verdad la ruta y mira si eso queda dentro de la carpeta. `files.confine` hace las dos cosas.
  - &second '`files.confine` recibe la carpeta y el nombre, y devuelve la ruta segura. Sustituye a todo lo que hay tras el `=` en `TODO 2`.{{ pick(" También puede lanzar `files.FileError`, así que pon las dos líneas en el `try`.", "") }}'
  - |
    En `{{ resource(s.resource.id) }}`, usa esto en lugar de tu versión de esa parte:

    {{ solution(resource(s.resource.id)) }}
advice:
  reads: El tipo es `text/markdown`, en `TODO 1`. La función debe seguir devolviendo el texto de la nota.
  parent: *second
  absolute: *first
  link: *first
  hidden: *first
  dots: *first
  missing: '{{ pick("Pon las dos líneas dentro de un `try`. En `except files.FileError`, lanza `ResourceNotFoundError`.", "Deja pasar el error de `files.readText`, que ya indica que la nota no se encontró.") }}'
  refusal: '{{ pick("`files.confine` también lanza `files.FileError`, así que debe ir dentro del `try`.", "Deja pasar el error de `files.confine` y no lances uno propio.") }}'
questions:
  - ask: ¿Quién decide que se lea un recurso y quién decide que se llame a una herramienta?
    answer: El host o el usuario adjuntan un recurso. El modelo elige una herramienta.
  - ask: ¿Por qué no basta con rechazar los nombres que contienen `..`?
    answer: Una ruta absoluta o un enlace simbólico salen de la carpeta sin usarlo.
