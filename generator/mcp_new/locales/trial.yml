# What `check` and `install` say of a project's settings. The last line of a text is the remedy.
wrong:
  en: "The server cannot work with this setting:\n{line}\n{error}\nCorrect it in {file}"
  es: "El servidor no puede funcionar con este ajuste:\n{line}\n{error}\nCorrígelo en {file}"
wrong_variable:
  en: "The server cannot work with this setting:\n{line}\n{error}\nCorrect it in your shell, in --env or in the host's entry. It comes from one of those, and they win over .env."
  es: "El servidor no puede funcionar con este ajuste:\n{line}\n{error}\nCorrígelo en tu terminal, en --env o en la entrada del host. Viene de ahí, y eso tiene prioridad sobre .env."
escaped:
  en: "The server cannot work with this setting:\n{line}\n{error}\nOnly a shell needs those backslashes. In {file}, write: {better}"
  es: "El servidor no puede funcionar con este ajuste:\n{line}\n{error}\nEsas barras invertidas solo hacen falta en una terminal. En {file}, escribe: {better}"
unset:
  en: "A call fails, and {name} has no value.\n{error}\nAdd this line to {file}: {name}=VALUE"
  es: "Falla una llamada, y {name} no tiene valor.\n{error}\nAñade esta línea a {file}: {name}=VALOR"
failed:
  en: "A call of {name} fails.\n{error}\nTo see the server's log, run: {command}"
  es: "Falla una llamada a {name}.\n{error}\nPara ver el registro del servidor, ejecuta: {command}"
expected:
  en: "A call is likely to fail, because none of these settings has a value: {names}.\nAdd those that you use to {file}, such as {first}=VALUE"
  es: "Es probable que las llamadas fallen, porque no tiene valor ninguno de estos ajustes: {names}.\nAñade a {file} los que uses, como {first}=VALOR"
oauth_unset:
  en: "The server cannot start over HTTP until these settings have a value: {names}.\nAdd a line for each to {file}. .env.example says what they hold."
  es: "El servidor no puede arrancar por HTTP hasta que estos ajustes tengan valor: {names}.\nAñade a {file} una línea por cada uno. .env.example explica qué contienen."
oauth_untried:
  en: "MCP_TOKEN holds no access token (a JWT), so the server runs over stdio, where no sign-in or scope is checked.\nTo try it over HTTP, put a token from your issuer in MCP_TOKEN."
  es: "MCP_TOKEN no contiene un token de acceso (un JWT), así que el servidor se ejecuta por stdio, donde no se comprueban ni el inicio de sesión ni los ámbitos.\nPara probarlo por HTTP, pon en MCP_TOKEN un token de tu emisor."
