no_start:
  en: "The server did not start.\n{output}\nFor a diagnosis, run: mcp-new check"
  es: "El servidor no ha arrancado.\n{output}\nPara ver un diagnóstico, ejecuta: mcp-new check"
