over_stdio:
  en: Serving over stdio. Each save reloads the server.
  es: Sirviendo por stdio. El servidor se recarga cada vez que guardas.
over_http:
  en: "Serving at {url}. Each save reloads the server, and Ctrl-C stops it."
  es: "Sirviendo en {url}. El servidor se recarga cada vez que guardas, y Ctrl-C lo detiene."
only_loopback:
  en: mcp-new dev listens only on this machine, whatever MCP_HOST says.
  es: mcp-new dev solo atiende en este equipo, diga lo que diga MCP_HOST.
bad_port:
  en: "MCP_PORT is “{port}”.\nUse a number from 1 to 65535."
  es: "MCP_PORT vale «{port}».\nUsa un número entre 1 y 65535."
no_port:
  en: "Cannot listen on port {port}: {reason}.\nStop the program that uses it, or set MCP_PORT to another."
  es: "No se puede atender en el puerto {port}: {reason}.\nDetén el programa que lo usa o indica otro en MCP_PORT."
reloaded:
  en: "Reloaded in {ms} ms: {file}"
  es: "Recargado en {ms} ms: {file}"
draining:
  en: The new version cannot start beside the old one. Waiting for the calls in flight.
  es: La versión nueva no puede arrancar junto a la anterior. Esperando a las llamadas en curso.
no_build:
  en: The server does not build. Fix the error and save.
  es: El servidor no compila. Corrige el error y guarda.
no_start:
  en: The server does not start. Fix the error and save.
  es: El servidor no arranca. Corrige el error y guarda.
slow_start:
  en: "The server did not start in {seconds} s. Fix what holds it up and save."
  es: "El servidor no ha arrancado en {seconds} s. Corrige lo que lo retiene y guarda."
stopped:
  en: "The server exited with status {code}. The next call or save starts it again."
  es: "El servidor ha terminado con el código {code}. Volverá a arrancar cuando lo llames o guardes."
hung_up:
  en: The server closed the connection before it answered.
  es: El servidor ha cerrado la conexión antes de responder.
unavailable:
  en: The server is not running. The terminal of mcp-new dev says why.
  es: El servidor no está en marcha. El terminal de mcp-new dev explica por qué.
