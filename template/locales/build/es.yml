forgotten: "{file} no se carga nunca. Añade esta línea a {folder}/index.ts o, si no es un componente, pon _ al principio del nombre del archivo:\n{line}"
same_view: "Renombra {view}: otra vista se llama igual."
needs_auth: Este servidor no tiene autenticación. Añádela, quita MCP_ALLOWED_HOSTS o define MCP_AUTH_BY_PROXY=true si un proxy autentica.
