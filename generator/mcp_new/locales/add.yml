bad_name:
  en: "Hosts would reject the name \"{name}\". Start with a letter, and use up to {room} ASCII letters, digits, _ and -.\nTry: {better}"
  es: "Los hosts rechazarían el nombre «{name}». Debe empezar por una letra y tener hasta {room} letras sin tilde, números, _ o -.\nPrueba con: {better}"
bad_folder:
  en: "A folder in \"{name}\" has a reserved name, or one that is not ASCII letters, digits and _.\nTry: {better}"
  es: "Una carpeta de «{name}» tiene un nombre reservado o con algo más que letras sin tilde, números y _.\nPrueba con: {better}"
update_for_folders:
  en: "This project's server does not look in subfolders yet. Nothing was written.\nFirst run: mcp-new update"
  es: "El servidor de este proyecto todavía no busca en subcarpetas. No se ha escrito nada.\nEjecuta primero: mcp-new update"
update_for_app:
  en: "This project cannot serve an app yet. Nothing was written.\nFirst run: mcp-new update"
  es: "Este proyecto todavía no puede servir una app. No se ha escrito nada.\nEjecuta primero: mcp-new update"
fork_without_part:
  en: "The template {template} has no {part}. Nothing was written.\nAsk its maintainer to update it."
  es: "La plantilla {template} no tiene {part}. No se ha escrito nada.\nPide a quien la mantiene que la actualice."
fork_without_folders:
  en: "The template {template} does not put components in subfolders. Nothing was written.\nLeave the folder out, or ask its maintainer to update it."
  es: "La plantilla {template} no pone los componentes en subcarpetas. No se ha escrito nada.\nOmite la carpeta o pide a quien la mantiene que la actualice."
read_only_confirm:
  en: "--confirm makes a destructive tool, which cannot also be --read-only.\nLeave one of them out."
  es: "--confirm crea una herramienta destructiva, que no puede ser también --read-only.\nQuita una de las dos opciones."
bad_scope:
  en: "\"{scope}\" is not one OAuth scope, which is ASCII with no space, double quote or backslash.\nWrite it like notes:admin."
  es: "«{scope}» no es un scope de OAuth, que se escribe en ASCII, sin espacios, comillas dobles ni barras invertidas.\nEscríbelo como notas:admin."
scope_needs_oauth:
  en: "--scope needs OAuth, and this project does not use it. Nothing was written.\nLeave it out, or first run: mcp-new update --set transport=http --set auth=oauth"
  es: "--scope necesita OAuth y este proyecto no lo usa. No se ha escrito nada.\nQuita la opción o ejecuta primero: mcp-new update --set transport=http --set auth=oauth"
update_for_scope:
  en: "This project's server cannot check a tool's scope yet. Nothing was written.\nFirst run: mcp-new update"
  es: "El servidor de este proyecto todavía no comprueba el scope de una herramienta. No se ha escrito nada.\nEjecuta primero: mcp-new update"
taken:
  en: "There is already a component or a file named {name}. Nothing was written.\nTry: {better}"
  es: "Ya hay un componente o un archivo llamado {name}. No se ha escrito nada.\nPrueba con: {better}"
in_the_way:
  en: "{file} already exists. Nothing was written.\nMove it away, or choose another name."
  es: "{file} ya existe. No se ha escrito nada.\nMuévelo o elige otro nombre."
bad_parameter:
  en: "\"{name}\" cannot name a parameter: it is reserved, or is not ASCII letters, digits and _.\nTry: {better}"
  es: "«{name}» no vale como parámetro: es una palabra reservada o lleva algo más que letras sin tilde, números y _.\nPrueba con: {better}"
bad_type:
  en: "{name} has the unknown type \"{type}\".\nUse str, int, float, bool, date, datetime, a list such as 'list[str]', or a choice such as low,high. End it with ? to make it optional."
  es: "{name} tiene un tipo desconocido: «{type}».\nUsa str, int, float, bool, date, datetime, una lista como 'list[str]' o unas opciones como bajo,alto. Termínalo en ? para que sea opcional."
bad_default:
  en: "The default of {name}, \"{text}\", is not a valid {type}.\nWrite it like count:int=3, rate:float=0.5, exact:bool=true, day:date=2030-01-31, at:datetime=2030-01-31T09:30Z or 'tags:list[str]=a,b'."
  es: "El valor por defecto de {name}, «{text}», no es un {type} válido.\nEscríbelo como n:int=3, tasa:float=0.5, exacto:bool=true, dia:date=2030-01-31, hora:datetime=2030-01-31T09:30Z o 'temas:list[str]=a,b'."
repeated:
  en: "The parameter {name} is given twice.\nGive each one a name of its own."
  es: "El parámetro {name} aparece dos veces.\nPonle a cada uno un nombre distinto."
no_lists:
  en: "{name} is a list, but prompts and resources receive only text.\nUse str, or add a tool."
  es: "{name} es una lista, pero los prompts y los recursos solo reciben texto.\nUsa str o añade una herramienta."
no_defaults:
  en: "{name} is optional or has a default, but every part of a URI is required.\nGive only its name and type."
  es: "{name} es opcional o tiene valor por defecto, pero todas las partes de una URI son obligatorias.\nIndica solo su nombre y su tipo."
bad_description:
  en: "The description has control characters or is over 2,000 characters long.\nKeep it to a few plain sentences."
  es: "La descripción lleva caracteres de control o pasa de 2000 caracteres.\nDéjala en unas pocas frases."
bad_uri:
  en: "\"{uri}\" is not a URI that every client can read.\nWrite it like config://app or 'users://{{id}}/profile'."
  es: "«{uri}» no es una URI que entiendan todos los clientes.\nEscríbela como config://app o 'usuarios://{{id}}/perfil'."
uri_mismatch:
  en: "The variables of {uri} are not the parameters ({names}).\nName each parameter once in the URI, in braces."
  es: "Las variables de {uri} no coinciden con los parámetros ({names}).\nPon cada parámetro una vez en la URI, entre llaves."
uri_taken:
  en: "The resource in {file} already uses {uri}. Nothing was written.\nChoose another with --uri."
  es: "El recurso de {file} ya usa {uri}. No se ha escrito nada.\nElige otra con --uri."
added:
  en: "Added {name}. Fill in its TODO, then run: {test}"
  es: "Se ha añadido {name}. Completa su TODO y ejecuta: {test}"
