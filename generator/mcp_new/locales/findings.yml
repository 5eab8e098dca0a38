# By finding id. The last line of a text is the remedy, and the rest is the evidence.
project-not-installed:
  en: "The project is not installed and built, so its server cannot start.\nIn its folder, run: {command}"
  es: "El proyecto no está instalado y compilado, así que el servidor no puede arrancar.\nEjecuta en su carpeta: {command}"
project-moved:
  en: "The project was copied or moved, and .venv still runs the code in {origin}.\nDelete .venv, then run: {command}"
  es: "El proyecto se ha copiado o movido, y .venv sigue ejecutando el código de {origin}.\nBorra .venv y ejecuta: {command}"
project-stale-build:
  en: "dist/main.js is older than the source, so hosts run the old code.\nRun: {command}"
  es: "dist/main.js es anterior al código fuente, así que las aplicaciones ejecutan la versión antigua.\nEjecuta: {command}"
project-update:
  en: "The template has changed since this project's version.\nSee what is new with: mcp-new update --dry-run"
  es: "La plantilla ha cambiado desde la versión de este proyecto.\nMira las novedades con: mcp-new update --dry-run"
setting-missing:
  en: "These required settings have no value, so a call that needs one fails: {names}.\nAdd a line for each to .env in the server's project, such as {first}=VALUE"
  es: "Estos ajustes obligatorios no tienen valor, así que fallará la llamada que necesite alguno: {names}.\nAñade al .env del proyecto del servidor una línea por cada uno, como {first}=VALOR"

start-missing:
  en: "Cannot run {program}.\nInstall the program, or give its absolute path."
  es: "No se puede ejecutar {program}.\nInstala el programa o indica su ruta absoluta."
start-unsplit:
  en: "The whole command came as one word, and no program has that name.\nGive each argument on its own: -- {command}"
  es: "El comando entero ha llegado como una sola palabra, y ningún programa se llama así.\nSepara los argumentos: -- {command}"
start-crashed:
  en: "The server exited with status {status} before it answered.\n{log}\nFix what its log reports. If it just ends, check that it goes on to serve over stdio."
  es: "El servidor ha terminado con el código {status} antes de responder.\n{log}\nCorrige lo que indique su registro. Si termina sin más, comprueba que llega a atender por stdio."
start-sdk-renamed:
  en: "The server is written for version 1 of the Python SDK, and does not have it. Renaming its imports for version 2 would silently change how it behaves.\nPin the SDK first: `uv add \"mcp<2\"`, or `pip install \"mcp<2\"`. To move to version 2 later, follow docs/from-sdk-1.md in mcp-new's manual."
  es: "El servidor está escrito para la versión 1 del SDK de Python, y no la tiene. Cambiar sus importaciones por las de la versión 2 alteraría su comportamiento sin avisar.\nFija primero el SDK: `uv add \"mcp<2\"` o `pip install \"mcp<2\"`. Para pasar más adelante a la versión 2, sigue docs/from-sdk-1.md en el manual de mcp-new."
start-shadowed:
  en: "Python imports {file} in place of the library {module}.\nRename that file, for example to {better}, and correct any command or import that names it."
  es: "Python importa {file} en lugar de la biblioteca {module}.\nCambia el nombre de ese archivo, por ejemplo a {better}, y corrige los comandos y las importaciones que lo nombren."
start-outside-project:
  en: "The server cannot find {module}, because uv starts outside the script's project and does not use its dependencies.\nStart it with: {command}"
  es: "El servidor no encuentra {module}, porque uv arranca fuera del proyecto del script y no usa sus dependencias.\nArráncalo con: {command}"
start-no-module:
  en: "The server cannot find {module}.\n{log}\nInstall it where the server runs, with `uv add` or `npm install`, or correct its name or path."
  es: "El servidor no encuentra {module}.\n{log}\nInstálalo donde se ejecuta el servidor, con `uv add` o `npm install`, o corrige su nombre o su ruta."
start-hung:
  en: "The server did not crash, but it gave no answer in {seconds} s.\n{log}\nCheck that it serves over stdio (for HTTP, use --url), flushes stdout and waits for no input. If it is only slow, raise --timeout."
  es: "El servidor no ha fallado, pero tampoco ha respondido en {seconds} s.\n{log}\nComprueba que atiende por stdio (para HTTP, usa --url), que vacía el búfer de stdout y que no espera ninguna entrada. Si solo es lento, aumenta --timeout."
start-handshake:
  en: "No protocol version works. {cause}\nCheck that this is an MCP server, and update its SDK."
  es: "No funciona ninguna versión del protocolo. {cause}\nComprueba que es un servidor MCP y actualiza su SDK."
start-slow:
  en: "The server works, but took {seconds} s to answer. `gemini mcp list` and the OpenAI Agents SDK wait {limit} s, and most hosts 30 s.\nMove slow imports, downloads and connections into the tools that need them."
  es: "El servidor funciona, pero ha tardado {seconds} s en responder. `gemini mcp list` y el SDK de agentes de OpenAI esperan {limit} s, y casi todas las aplicaciones, 30 s.\nPasa las importaciones, descargas y conexiones lentas a las herramientas que las necesitan."
start-folder:
  en: "The server fails when it starts in another folder, as it will in many hosts.\n{cause}\nBuild paths from the source file's own location, and give the host absolute paths. With uv, add --directory."
  es: "El servidor falla si arranca en otra carpeta, que es lo que hacen muchas aplicaciones.\n{cause}\nConstruye las rutas a partir de la ubicación del archivo fuente y dale rutas absolutas a la aplicación. Con uv, añade --directory."
stop-lingers:
  en: "The server keeps running after its stdin closes, so a host that quits can leave it behind.\nExit when stdin ends. In Node: process.stdin.on(\"end\", () => process.exit()). In Python, give each thread daemon=True."
  es: "El servidor sigue en marcha después de cerrarse su stdin, así que puede quedar abierto al salir de la aplicación.\nHaz que termine cuando acabe stdin. En Node: process.stdin.on(\"end\", () => process.exit()). En Python, crea cada hilo con daemon=True."

era-legacy:
  en: "The `initialize` handshake fails, so Gemini CLI, OpenCode and other hosts on the older protocol cannot connect.\n{cause}\nServe both protocol eras, as the official SDKs can."
  es: "Falla el saludo `initialize`, así que Gemini CLI, OpenCode y otras aplicaciones que usan el protocolo anterior no pueden conectarse.\n{cause}\nAtiende las dos generaciones del protocolo, como permiten los SDK oficiales."
era-modern:
  en: "The server fails when a host opens with `server/discover`, as Claude Code, Codex and goose do.\n{cause}\nUpdate its SDK, or answer an unknown method with error -32601."
  es: "El servidor falla si la aplicación empieza con `server/discover`, como hacen Claude Code, Codex y goose.\n{cause}\nActualiza su SDK o responde a los métodos desconocidos con el error -32601."
era-stall:
  en: "The server ignores `server/discover`, so a client waits up to {seconds} s before it falls back.\nUpdate its SDK, or answer an unknown method with error -32601."
  es: "El servidor ignora `server/discover`, así que el cliente espera hasta {seconds} s antes de probar el protocolo anterior.\nActualiza su SDK o responde a los métodos desconocidos con el error -32601."

stdout-text:
  en: "stdout holds text that is not a message: “{text}”\nWrite it to stderr: print(..., file=sys.stderr) or console.error(). Start node directly, not through `npm run`, and give dotenv quiet: true."
  es: "En stdout hay texto que no es un mensaje: «{text}»\nEscríbelo en stderr: print(..., file=sys.stderr) o console.error(). Arranca node directamente, sin `npm run`, y pásale quiet: true a dotenv."
stdout-glued:
  en: "Text with no newline spoils the message after it, so Gemini CLI, OpenCode and Codex cannot connect: “{text}”\nWrite it to stderr: print(..., file=sys.stderr) or console.error()."
  es: "Un texto sin salto de línea estropea el mensaje siguiente, así que Gemini CLI, OpenCode y Codex no pueden conectarse: «{text}»\nEscríbelo en stderr: print(..., file=sys.stderr) o console.error()."

listing-failed:
  en: "{method} fails. {cause}\nFix its handler, or stop declaring that capability."
  es: "{method} falla. {cause}\nCorrige la función que lo atiende o deja de anunciar esa capacidad."
listing-malformed:
  en: "The official client rejects the whole of {method}: {cause}\nCorrect that field. A tool needs a name, and an inputSchema whose type is \"object\"."
  es: "El cliente oficial rechaza entera la respuesta a {method}: {cause}\nCorrige ese campo. Cada herramienta necesita un nombre y un inputSchema de tipo \"object\"."
listing-endless:
  en: "The pages of {method} never end.\nGive each page a new nextCursor, and the last page none."
  es: "Las páginas de {method} no terminan nunca.\nPon en cada página un nextCursor distinto, y ninguno en la última."
listing-empty-cursor:
  en: "The last page of {method} has an empty nextCursor, which asks a client for one more page.\nLeave nextCursor out of the last page."
  es: "La última página de {method} tiene un nextCursor vacío, que hace que el cliente pida otra página.\nQuita nextCursor de la última página."
listing-duplicate:
  en: "{method} has {name} more than once.\nGive each its own name: only one of them can be called."
  es: "{name} aparece más de una vez en {method}.\nUsa nombres distintos: con el mismo, solo se puede llamar a uno."
listing-empty:
  en: "The server offers no tools, resources or prompts.\nRegister them before it starts to serve. In a project, run: mcp-new add tool NAME"
  es: "El servidor no ofrece herramientas, recursos ni prompts.\nRegístralos antes de que empiece a atender. En un proyecto, ejecuta: mcp-new add tool NOMBRE"

tool-name:
  en: "Claude Desktop rejects the name “{tool}”. It would accept {better}.\nUse only ASCII letters, digits, _ and - in a tool's name."
  es: "Claude Desktop rechaza el nombre «{tool}». Aceptaría {better}.\nEn el nombre de una herramienta, usa solo letras ASCII, cifras, _ y -."
tool-name-long:
  en: "{server} and {tool} make {n} characters, too many for {hosts}.\nShorten the tool's name, or give the server a shorter one in the host's config."
  es: "{server} y {tool} suman {n} caracteres, demasiados para {hosts}.\nAcorta el nombre de la herramienta o registra el servidor con un nombre más corto."
tool-undescribed:
  en: "{tool} has no description.\nSay what it does and when to use it: a model picks tools by their descriptions."
  es: "{tool} no tiene descripción.\nExplica qué hace y cuándo usarla: el modelo elige las herramientas por su descripción."
tool-description-long:
  en: "The description of {tool} has {n} characters, and Claude Code cuts it at {limit}.\nPut what matters first, and move the details to the parameters or to a resource."
  es: "La descripción de {tool} tiene {n} caracteres, y Claude Code la corta en {limit}.\nPon primero lo importante y pasa los detalles a los parámetros o a un recurso."
tool-count:
  en: "{n} tools are more than these hosts take from all servers together: {hosts}.\nMerge similar tools, or split the server."
  es: "{n} herramientas son más de las que admiten estas aplicaciones entre todos los servidores: {hosts}.\nUne las herramientas parecidas o divide el servidor."

schema-invalid:
  en: "{tool} has an invalid schema. {fault}\nCorrect it: a model's API can refuse every request while one schema is invalid."
  es: "El esquema de {tool} no es válido. {fault}\nCorrígelo: la API del modelo puede rechazar todas las peticiones mientras haya un esquema incorrecto."
schema-ref:
  en: "{tool} has a $ref at {path}, which Gemini CLI is reported to reject.\nWrite that schema in place. In Python, use plain parameters and Literal, not nested models and Enum."
  es: "{tool} tiene un $ref en {path}, y hay informes de que Gemini CLI lo rechaza.\nEscribe ese esquema en su sitio. En Python, usa parámetros simples y Literal en vez de modelos anidados y Enum."
schema-parameter-name:
  en: "{tool} has a parameter named “{name}”, so Claude Code leaves the tool out.\nName each parameter with 1 to 64 ASCII letters, digits, _, . and -."
  es: "{tool} tiene un parámetro llamado «{name}», así que Claude Code omite la herramienta.\nNombra cada parámetro con entre 1 y 64 letras ASCII, cifras, _, . y -."
schema-type-list:
  en: "{tool} has a list as the `type` at {path}, which Gemini's models are reported to reject.\nGive it one type. A parameter that may be absent needs no null: leave it out of `required`."
  es: "{tool} tiene una lista como `type` en {path}, y hay informes de que los modelos de Gemini la rechazan.\nDale un solo tipo. Un parámetro que puede faltar no necesita null: basta con no incluirlo en `required`."
schema-header:
  en: "{tool} has an invalid x-mcp-header at {path}, so clients on the current protocol drop the tool.\nRemove it, or put it on a string, integer or boolean property, with a header's name that the tool uses once."
  es: "{tool} tiene un x-mcp-header no válido en {path}, así que los clientes del protocolo actual descartan la herramienta.\nQuítalo, o ponlo en una propiedad de tipo string, integer o boolean, con un nombre de cabecera que la herramienta use una sola vez."
schema-array-items:
  en: "{tool} has an array without `items` at {path}, which VS Code rejects.\nSay what it holds: list[str] in Python, z.array(z.string()) in TypeScript."
  es: "{tool} tiene una lista sin `items` en {path}, y VS Code la rechaza.\nIndica qué contiene: list[str] en Python, z.array(z.string()) en TypeScript."
schema-root-union:
  en: "{tool} has {keyword} at the root of its inputSchema, so Claude Code flattens it or skips the tool.\nMake the root one object, and move the alternatives into a property."
  es: "{tool} tiene {keyword} en la raíz de su inputSchema, así que Claude Code lo aplana u omite la herramienta.\nHaz que la raíz sea un único objeto y pasa las alternativas a una propiedad."

http-unreachable:
  en: "Cannot reach {url}.\nStart the server, and check the URL's host and port."
  es: "No se puede conectar con {url}.\nArranca el servidor y revisa el nombre y el puerto de la URL."
http-hung:
  en: "The server gave no answer over HTTP in {seconds} s.\n{log}\nSee in its log what it is waiting for. If it is only slow, raise --timeout."
  es: "El servidor no ha respondido por HTTP en {seconds} s.\n{log}\nMira en su registro a qué está esperando. Si solo es lento, aumenta --timeout."
http-unauthorized:
  en: "{url} answers {status}.\nGive a valid token in MCP_TOKEN or with --header. MCP_TOKEN goes only to https or to this machine."
  es: "{url} responde {status}.\nIndica un token válido en MCP_TOKEN o con --header. MCP_TOKEN solo se envía por https o a este equipo."
http-sign-in:
  en: "{url} needs a sign-in, so it was not checked.\nIf the host has signed in, all is well. If not, sign in there or add a token to the entry."
  es: "{url} pide iniciar sesión, así que no se ha comprobado.\nSi ya la has iniciado en la aplicación, todo está bien. Si no, hazlo o añade un token a la entrada."
http-sse:
  en: "{url} seems to use the deprecated SSE transport, so it was not checked.\nUse the server's Streamable HTTP address, which usually ends in /mcp."
  es: "{url} parece usar el transporte SSE, que está obsoleto, así que no se ha comprobado.\nUsa la dirección Streamable HTTP del servidor, que suele terminar en /mcp."
http-host-refused:
  en: "The server answers 421: it does not accept the name that it is reached by, as happens behind a proxy or in a container.\nAdd {name} to its allowed hosts, and keep the check on. In an mcp-new project: MCP_ALLOWED_HOSTS={name}"
  es: "El servidor responde 421: no acepta el nombre con el que se accede a él, algo habitual tras un proxy o en un contenedor.\nAñade {name} a sus nombres permitidos, sin desactivar la comprobación. En un proyecto de mcp-new: MCP_ALLOWED_HOSTS={name}"
http-status:
  en: "{url} answers {status}.\nCheck the path, which is usually /mcp, and the server's log. The deprecated /sse transport is not supported."
  es: "{url} responde {status}.\nRevisa la ruta, que suele ser /mcp, y el registro del servidor. El transporte obsoleto /sse no es compatible."
http-any-host:
  en: "The server accepts `Host: {name}` with no token, so a web page can reach it by DNS rebinding.\nRefuse unknown Host headers. The Python SDK does so with transport_security."
  es: "El servidor acepta `Host: {name}` sin token, así que una página web puede llegar a él mediante DNS rebinding.\nRechaza las cabeceras Host desconocidas. En el SDK de Python se hace con transport_security."
http-any-origin:
  en: "The server accepts `Origin: {name}` with no token, so it does not keep other sites' pages out.\nAnswer 403 to unknown Origin headers, as the protocol requires."
  es: "El servidor acepta `Origin: {name}` sin token, así que no impide el acceso a páginas de otros sitios.\nResponde 403 a las cabeceras Origin desconocidas, como exige el protocolo."
