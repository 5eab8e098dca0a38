# Each key is the id of a finding. The last line of a message is the remedy.
config-empty:
  en: "{host} has no MCP server in {file}.\nInside a project, run: mcp-new install {id}"
  es: "{host} no tiene ningún servidor MCP en {file}.\nDentro de un proyecto, ejecuta: mcp-new install {id}"
config-not-installed:
  en: "{host} has no entry for {name}.\nRun: mcp-new install {id}"
  es: "{host} no tiene ninguna entrada para {name}.\nEjecuta: mcp-new install {id}"
config-rejected:
  en: "{file} has {what}, so {host} cannot read it.\nSave it as plain JSON, in UTF-8."
  es: "{file} tiene {what}, así que {host} no puede leerlo.\nGuárdalo como JSON estricto, en UTF-8."
config-wrong-key:
  en: "{file} lists servers under `{key}`, which {host} ignores.\nMove them under `{right}`."
  es: "{file} tiene servidores bajo `{key}`, y {host} ignora esa clave.\nPásalos a `{right}`."
config-repeated-key:
  en: "{file} has `{key}` twice, so the servers under the first are lost.\nMove them into the last `{key}`, and delete the first."
  es: "{file} tiene `{key}` dos veces, así que se pierden los servidores de la primera.\nPásalos a la última clave `{key}` y borra la primera."
config-repeated-name:
  en: "{file} has two servers named {key}, and only one can count.\nRename or remove one of them."
  es: "{file} tiene dos servidores llamados {key}, y solo puede valer uno.\nCambia el nombre de uno de los dos o quítalo."
config-ignored-file:
  en: "{file} has `{key}`, but {host} ignores it there.\nMove the entries to {used}, or run: mcp-new install {id}"
  es: "{file} contiene `{key}`, pero {host} lo ignora en ese archivo.\nPasa las entradas a {used} o ejecuta: mcp-new install {id}"
config-unread-copy:
  en: "{host} reads {used}, and not {file}.\nMove any entry that you need to the first, and delete the second."
  es: "{host} lee {used} y no {file}.\nPasa al primero las entradas que necesites y borra el segundo."
config-overridden:
  en: "{name} in {file} loses to an entry of the same name for this folder, in {used}.\nRemove or rename one of them."
  es: "{name}, en {file}, queda tapado por otra entrada con el mismo nombre para esta carpeta, en {used}.\nQuita una de las dos o cámbiale el nombre."
config-bad-entry:
  en: "{name} in {file}: `{key}` is missing, or is not of the type that {host} expects.\nCorrect it. Inside a project, this shows the right form: mcp-new install {id} --dry-run --force"
  es: "{name}, en {file}: falta `{key}` o no es del tipo que espera {host}.\nCorrígelo. Dentro de un proyecto, verás la forma correcta con: mcp-new install {id} --dry-run --force"
config-disabled:
  en: "{name} in {file} is switched off.\nSwitch it on in {host}."
  es: "{name}, en {file}, está desactivado.\nActívalo en {host}."
config-reserved-name:
  en: "{name} in {file}: {host} keeps that name for itself.\nRename the entry."
  es: "{name}, en {file}: {host} se reserva ese nombre.\nCambia el nombre de la entrada."
config-url-unsupported:
  en: "{name} in {file} is a URL, and {host} takes only commands in this file.\nAdd a public URL as a connector instead. For a project, run: mcp-new install {id} --force"
  es: "{name}, en {file}, es una URL, y {host} solo admite comandos en este archivo.\nSi la URL es pública, añádela como conector. Para un proyecto, ejecuta: mcp-new install {id} --force"
config-missing-type:
  en: "{name} in {file} has a URL but no `{key}`, which {host} requires.\nSet `{key}` to \"{value}\"."
  es: "{name}, en {file}, tiene una URL pero le falta `{key}`, que {host} exige.\nDa a `{key}` el valor \"{value}\"."
config-command-unsplit:
  en: "{name} in {file}: the command and its arguments are one string, and no program has that name.\nSplit them: {fixed}"
  es: "{name}, en {file}: el comando y sus argumentos forman una sola cadena, y ningún programa se llama así.\nSepáralos: {fixed}"
config-not-on-path:
  en: "{name} in {file}: {program} is on your shell's PATH, but not on that of an app opened from the desktop.\nWrite the command as {real}"
  es: "{name}, en {file}: {program} está en el PATH de tu terminal, pero no en el de una aplicación abierta desde el escritorio.\nEscribe el comando así: {real}"
config-command-missing:
  en: "{name} in {file}: there is no program {program}.\nInstall it or correct the path. If a project has moved, run this in it: mcp-new install {id}"
  es: "{name}, en {file}: el programa {program} no existe.\nInstálalo o corrige la ruta. Si has movido un proyecto, ejecuta en él: mcp-new install {id}"
config-command-split:
  en: "{name} in {file}: the command has a space and no arguments, so {host} splits it there.\nRun: mcp-new install {id}"
  es: "{name}, en {file}: el comando tiene un espacio y no lleva argumentos, así que {host} lo corta por ahí.\nEjecuta: mcp-new install {id}"
config-transient-path:
  en: "{name} in {file}: {program} belongs to one shell, and will not last.\nWrite the command as {real}"
  es: "{name}, en {file}: {program} pertenece a una sola terminal y acabará desapareciendo.\nEscribe el comando así: {real}"
config-tilde:
  en: "{name} in {file}: {host} does not expand the ~ of {path}.\nWrite {real}"
  es: "{name}, en {file}: {host} no expande la ~ de {path}.\nEscribe {real}"
config-relative-path:
  en: "{name} in {file}: {path} is relative, and {host} may start the server in any folder.\nWrite {real}"
  es: "{name}, en {file}: {path} es una ruta relativa, y {host} puede arrancar el servidor en cualquier carpeta.\nEscribe {real}"
config-ignored-env:
  en: "{name} in {file}: {host} ignores `{key}`.\nRename it to `{right}`."
  es: "{name}, en {file}: {host} ignora `{key}`.\nCambia esa clave por `{right}`."
config-refused-variable:
  en: "{name} in {file}: {host} does not let an entry set {variable}.\nRemove it. If the server needs it, start the server from a script that sets it."
  es: "{name}, en {file}: {host} no deja que una entrada defina {variable}.\nQuítala. Si el servidor la necesita, arráncalo desde un script que la defina."
config-env-file:
  en: "{name} in {file}: its `envFile` is {path}, and there is no such file.\nCreate it, or correct the path."
  es: "{name}, en {file}: su `envFile` es {path}, y ese archivo no existe.\nCréalo o corrige la ruta."
config-ignored-cwd:
  en: "{name} in {file}: {host} ignores `cwd`.\nUse absolute paths in the command and its arguments."
  es: "{name}, en {file}: {host} ignora `cwd`.\nUsa rutas absolutas en el comando y sus argumentos."
config-serves-http:
  en: "{name} in {file}: this command serves HTTP, and {host} would wait for it on stdio.\nRun: mcp-new install {id} --transport stdio"
  es: "{name}, en {file}: este comando sirve por HTTP, y {host} se quedaría esperándolo por stdio.\nEjecuta: mcp-new install {id} --transport stdio"
config-variable-unset:
  en: "{name} in {file} needs the variable {variable}, which is not set here, so it was not tried.\nSet it where {host} will inherit it, and in this terminal to check the server."
  es: "{name}, en {file}, necesita la variable {variable}, que aquí no está definida, así que no se ha probado.\nDefínela de modo que {host} la herede, y en esta terminal para comprobar el servidor."
config-variable-unknown:
  en: "{name} in {file} uses {variable}, which only {host} can fill in, so it was not tried.\nTo check the server, give its command or URL to: mcp-new check"
  es: "{name}, en {file}, usa {variable}, que solo {host} puede rellenar, así que no se ha probado.\nPara comprobar el servidor, pasa su comando o su URL a: mcp-new check"
config-variable-syntax:
  en: "{name} in {file}: {host} leaves {written} as it is.\nWrite {right}"
  es: "{name}, en {file}: {host} deja {written} tal cual.\nEscribe {right}"
config-variable-literal:
  en: "{name} in {file}: {host} expands no variable there, so the server gets {written} as it is.\nWrite the value itself, or have the server read it from a .env file."
  es: "{name}, en {file}: {host} no expande variables ahí, así que el servidor recibe {written} tal cual.\nEscribe el valor directamente o haz que el servidor lo lea de un archivo .env."
config-secret:
  en: "{name} in {file}: `{key}` looks like a secret, in a file that is meant to be committed.\nMove it to .env or to a variable. If it has been committed, replace the secret."
  es: "{name}, en {file}: `{key}` parece un secreto, en un archivo pensado para subirse al repositorio.\nPásalo a .env o a una variable. Si ya está en el repositorio, cambia el secreto."
config-not-approved:
  en: "This entry was not tried, because whoever wrote this folder decides what it does.\n{entry}\nIf you trust the folder, add --yes."
  es: "Esta entrada no se ha probado, porque quien creó esta carpeta decide lo que hace.\n{entry}\nSi confías en la carpeta, añade --yes."
