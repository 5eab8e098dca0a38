# Which server is meant.
no_server:
  en: "This folder is not inside a project.\nGo to one, or name a server with --url URL or -- COMMAND."
  es: "Esta carpeta no está dentro de un proyecto.\nEntra en uno, o indica un servidor con --url URL o con -- COMANDO."
two_servers:
  en: "More than one server was named.\nGive only one of --url, --host and -- COMMAND."
  es: "Has indicado más de un servidor.\nUsa solo una de estas opciones: --url, --host o -- COMANDO."
no_command:
  en: "Nothing follows --.\nAdd the command that starts the server, such as: -- python server.py"
  es: "No hay nada después de --.\nAñade el comando que arranca el servidor, por ejemplo: -- python server.py"
header_alone:
  en: "--header applies only to --url.\nAdd --url, or leave --header out."
  es: "--header solo sirve con --url.\nAñade --url o quita --header."
bad_url:
  en: "--url is not an HTTP address.\nWrite it in full, such as: http://127.0.0.1:8000/mcp"
  es: "--url no es una dirección HTTP.\nEscríbela completa, por ejemplo: http://127.0.0.1:8000/mcp"
bad_header:
  en: "A --header, or MCP_TOKEN, is not a valid HTTP header.\nUse one line of ASCII, such as: --header 'Authorization: Bearer …'"
  es: "Un --header, o MCP_TOKEN, no es una cabecera HTTP válida.\nUsa una sola línea en ASCII, por ejemplo: --header 'Authorization: Bearer …'"
preparing:
  en: Building the server
  es: Compilando el servidor
stray:
  en: "The server wrote “{text}” to stdout, which breaks some hosts. Write to stderr instead."
  es: "El servidor ha escrito «{text}» en stdout, y eso hace fallar a algunas aplicaciones. Escribe en stderr."

# list
tools: { en: Tools, es: Herramientas }
resources: { en: Resources, es: Recursos }
prompts: { en: Prompts, es: Prompts }
more:
  en: "… and {count} more, which --json shows"
  es: "… y {count} más, que puedes ver con --json"
nothing:
  en: It offers no tools, resources or prompts.
  es: No ofrece herramientas, recursos ni prompts.
faulty_listing:
  en: "The server's answer to {method} is faulty: {detail}\nFor a diagnosis, run: mcp-new check"
  es: "La respuesta del servidor a {method} no es correcta: {detail}\nPara ver un diagnóstico, ejecuta: mcp-new check"

# call
did_you_mean:
  en: "Did you mean {word}?"
  es: "¿Querías decir {word}?"
unknown_name:
  en: "The server has nothing named {name}.{hint}\nTo see what it has, run: mcp-new list"
  es: "El servidor no tiene nada que se llame {name}.{hint}\nPara ver lo que tiene, ejecuta: mcp-new list"
not_a_pair:
  en: "“{word}” is not KEY=VALUE.\nName each argument, and quote a value that has spaces: text=\"two words\""
  es: "«{word}» no tiene la forma CLAVE=VALOR.\nPon nombre a cada argumento, y comillas si el valor lleva espacios: texto=\"dos palabras\""
not_text:
  en: "The value of {key} is not valid text.\nSet the terminal's encoding to UTF-8."
  es: "El valor de {key} no es texto válido.\nConfigura el terminal para que use UTF-8."
unknown_key:
  en: "There is no parameter {key}.{hint}\nUsage: {usage}"
  es: "No existe el parámetro {key}.{hint}\nUso: {usage}"
missing_key:
  en: "Missing: {pairs}\nUsage: {usage}"
  es: "Falta: {pairs}\nUso: {usage}"
repeated_key:
  en: "{key} was given more than once, and it is not a list.\nUsage: {usage}"
  es: "Has repetido {key}, y no es una lista.\nUso: {usage}"
bad_value:
  en: "{key} takes {type}, and “{value}” does not fit.\nUsage: {usage}"
  es: "{key} espera {type}, y «{value}» no encaja.\nUso: {usage}"
bad_json:
  en: "{key} takes {type}, and “{value}” does not fit.\nWrite it as JSON, in quotes. For a list, you can also repeat {key}=… for each item."
  es: "{key} espera {type}, y «{value}» no encaja.\nEscríbelo en JSON, entre comillas. Si es una lista, también puedes repetir {key}=… por cada elemento."
binary:
  en: "[{type}, {size} bytes: --output FILE saves them]"
  es: "[{type}, {size} bytes: con --output ARCHIVO los guardas]"
saved:
  en: "Saved {size} bytes in {file}"
  es: "Guardados {size} bytes en {file}"
bad_output:
  en: "Cannot save to {file}, so nothing was called.\nGive --output a file that you can write, in a folder that exists."
  es: "No se puede guardar en {file}, así que no se ha llamado a nada.\nIndica en --output un archivo en el que puedas escribir, dentro de una carpeta que exista."
bad_base64:
  en: "The server's binary content is not valid base64, so nothing was saved.\nTo see what it sends, add --json."
  es: "El contenido binario del servidor no es base64 válido, así que no se ha guardado nada.\nPara ver lo que envía, añade --json."
server_log:
  en: "The end of the server's log:"
  es: "Final del registro del servidor:"

# A server's questions
server_asks:
  en: "The server asks:"
  es: "El servidor pregunta:"
go_on: { en: "Go on?", es: "¿Continuar?" }
yes_no: { en: "[y/N]", es: "[s/N]" }
answer_again:
  en: "The answer must be: {type}"
  es: "La respuesta debe ser: {type}"
cannot_confirm:
  en: There is no terminal to answer in, so nothing was confirmed. To confirm, add --yes.
  es: No hay un terminal en el que responder, así que no se ha confirmado nada. Para confirmar, añade --yes.
cannot_ask:
  en: There is no terminal to answer in, so the question was cancelled.
  es: No hay un terminal en el que responder, así que se ha cancelado la pregunta.
setting_at_fault:
  en: "The request is not at fault. Give {name} a value that works, in .env or in the environment."
  es: "El fallo no está en la petición. Da a {name} un valor que funcione, en .env o en el entorno."
