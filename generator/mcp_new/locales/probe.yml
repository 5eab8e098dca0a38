no_start:
  en: "The server did not start.\n{output}\nFor a diagnosis, run: mcp-new check"
  es: "El servidor no ha arrancado.\n{output}\nPara ver un diagnóstico, ejecuta: mcp-new check"
no_listing:
  en: "The server started, but cannot list what it offers.\n{output}\nFor a diagnosis, run: mcp-new check"
  es: "El servidor arranca, pero no consigue enumerar lo que ofrece.\n{output}\nPara ver un diagnóstico, ejecuta: mcp-new check"
missing:
  en: "Cannot run {detail}.\nCheck the program's name, or give its absolute path."
  es: "No se puede ejecutar {detail}.\nRevisa el nombre del programa o indica su ruta absoluta."
crashed:
  en: "The server exited with status {code} before it answered.\nFor a diagnosis, run: mcp-new check"
  es: "El servidor ha terminado con el código {code} antes de responder.\nPara ver un diagnóstico, ejecuta: mcp-new check"
hung:
  en: "The server gave no answer in {detail} s.\nFor a diagnosis, run: mcp-new check"
  es: "El servidor no ha respondido en {detail} s.\nPara ver un diagnóstico, ejecuta: mcp-new check"
unreachable:
  en: "Cannot reach {detail}.\nCheck that the server is running, and the URL's host and port."
  es: "No se puede conectar con {detail}.\nComprueba que el servidor está en marcha y revisa el nombre y el puerto de la URL."
unauthorized:
  en: "The server refused access: HTTP {code} {detail}.\nGive it a valid token in MCP_TOKEN, or with --header 'Authorization: Bearer …'."
  es: "El servidor ha denegado el acceso: HTTP {code} {detail}.\nIndica un token válido en MCP_TOKEN o con --header 'Authorization: Bearer …'."
http:
  en: "The server answered HTTP {code} {detail}.\nCheck the URL: most servers listen at /mcp. For a diagnosis, run: mcp-new check"
  es: "El servidor ha respondido HTTP {code} {detail}.\nRevisa la URL: casi todos los servidores atienden en /mcp. Para ver un diagnóstico, ejecuta: mcp-new check"
refused:
  en: "The server answered with error {code}: {detail}\nCheck the request against: mcp-new list"
  es: "El servidor ha respondido con el error {code}: {detail}\nCompara la petición con lo que muestra: mcp-new list"
malformed:
  en: "The server's answer breaks the protocol: {detail}\nFor a diagnosis, run: mcp-new check"
  es: "La respuesta del servidor no cumple el protocolo: {detail}\nPara ver un diagnóstico, ejecuta: mcp-new check"
