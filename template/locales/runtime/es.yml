env_unreadable: "No se puede leer {file}. Guárdalo en UTF-8."
bad_choice: "{name} vale '{value}'. Opciones: {allowed}."
bad_number: "{name} vale '{value}'. Admite de {low} a {high}."
bad_path: "{name} lleva un escape. Usa comillas simples."
stdio_ready: Esperando a un cliente MCP en stdin. Ctrl-C para salir.
http_ready: "Escuchando en {url}"
host_refused: "{header} {value} rechazado. Si es tuyo, añádelo a MCP_ALLOWED_HOSTS."
bad_host_name: "'{entry}' no vale en MCP_ALLOWED_HOSTS. Pon nombres como a.example.com."
no_listen: "No se puede usar {host}:{port} ({code}). Revisa MCP_HOST y MCP_PORT."
port_busy: "El puerto {port} está ocupado. Libéralo o cambia MCP_PORT."
exposed: "Sin autenticación, MCP_HOST={host} dejaría entrar a toda la red."
exposed_remedy: "Añádela (mcp-new update --set auth=token) o, si ya autentica un proxy, pon MCP_AUTH_BY_PROXY=true."
short_key: MCP_STATE_KEY necesita al menos 32 caracteres.
no_token: "Falta MCP_TOKEN, o lleva espacios, comas o acentos. Copia en .env la línea que imprime esto:"
bad_url: "{name} vale '{value}'. Debe ser una URL https://: mira .env.example."
no_keys: "No se pueden obtener las claves de MCP_OAUTH_ISSUER:"
token_refused: "Token rechazado:"
crashed: Error inesperado. Mira el registro del servidor.
