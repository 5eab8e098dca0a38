bad_name:
  en: "\"{name}\" cannot name a setting, which takes up to 60 capital letters, digits and underscores, and starts with a letter.\nTry {better}."
  es: "«{name}» no sirve como nombre de un ajuste, que lleva hasta 60 mayúsculas, dígitos y guiones bajos, y empieza por una letra.\nPrueba con {better}."
reserved:
  en: "{name} is reserved for the server or the system.\nTry {better}."
  es: "El nombre {name} está reservado para el servidor o el sistema.\nPrueba con {better}."
taken:
  en: "{name} is already in {file}.\nChoose another name, or remove it from that file first."
  es: "{name} ya está en {file}.\nElige otro nombre o quítalo antes de ese archivo."
not_one_line:
  en: "{flag} takes one line of up to {limit} characters, with no control characters.\nShorten it, and try again."
  es: "{flag} admite una línea de hasta {limit} caracteres, sin caracteres de control.\nAcórtalo y vuelve a intentarlo."
secret_default:
  en: "{name} is a secret, and a default would be committed and published with the code.\nLeave out --default and put the value in .env. If it is no secret, choose a name that does not look like one."
  es: "{name} es un secreto, y su valor predeterminado se guardaría en git y se publicaría con el código.\nQuita --default y pon el valor en .env. Si no es un secreto, elige un nombre que no lo parezca."
conflict:
  en: "The setting belongs on lines that you have changed in {file}. Nothing was written.\nDeclare it by hand, or undo those changes and try again."
  es: "El ajuste va en líneas que has cambiado en {file}. No se ha escrito nada.\nDecláralo a mano, o deshaz esos cambios y vuelve a intentarlo."
bad_answer:
  en: "`settings` in {file} is not a list of entries with a name, description, secret and default.\nCorrect it, or restore that file from git."
  es: "`settings`, en {file}, no es una lista de entradas con name, description, secret y default.\nCorrígelo o recupera ese archivo desde git."
added:
  en: "Added {name}. Read it with settings.{name}.get()"
  es: "Se ha añadido {name}. Léelo con settings.{name}.get()"
added_secret:
  en: "Added {name}, as a secret. Read it with settings.{name}.get()"
  es: "Se ha añadido {name} como secreto. Léelo con settings.{name}.get()"
set_it:
  en: "It is required, so add this line to {file}: {name}=VALUE"
  es: "Es obligatorio, así que añade esta línea a {file}: {name}=VALOR"
missing:
  en: "Nothing was written, because these required settings have no value: {names}.\nA host may lack your shell's variables, so add a line for each to {file}, such as {first}=VALUE"
  es: "No se ha escrito nada, porque estos ajustes obligatorios no tienen valor: {names}.\nUn host puede no tener las variables de tu terminal, así que añade a {file} una línea por cada uno, como {first}=VALOR"
