no_repository:
  en: "This project is not in git, so an update could not be reviewed or undone.\nRun `git init`, `git add --all` and `git commit -m Start`."
  es: "El proyecto no está en git, así que no podrías revisar ni deshacer la actualización.\nEjecuta `git init`, `git add --all` y `git commit -m Inicio`."
uncommitted:
  en: "There is uncommitted work, so nothing was changed.\n{files}\nCommit or stash it, then update."
  es: "Hay cambios sin commit, así que no se ha tocado nada.\n{files}\nHaz commit o guárdalos con git stash, y vuelve a actualizar."
not_pair:
  en: "--set {text} has no value.\nWrite it as KEY=VALUE, such as: --set transport=http"
  es: "A --set {text} le falta el valor.\nEscríbelo como CLAVE=VALOR, por ejemplo: --set transport=http"
fixed:
  en: "`{key}` is fixed when a project is created.\nCreate a new project, and move your components into it."
  es: "`{key}` se fija al crear el proyecto.\nCrea otro proyecto y lleva allí tus componentes."
unknown_key:
  en: "There is no option `{key}`.\nUse one of: {options}"
  es: "No existe la opción `{key}`.\nUsa una de estas: {options}"
not_boolean:
  en: "`{key}` cannot be \"{text}\".\nUse true or false."
  es: "`{key}` no puede valer «{text}».\nUsa true o false."
would_delete:
  en: "The update would delete files that you have edited, so nothing was changed.\n{files}\nMove or delete them, commit, and update again."
  es: "La actualización borraría archivos que has editado, así que no se ha tocado nada.\n{files}\nMuévelos o bórralos, haz commit y vuelve a actualizar."
no_history:
  en: "This mcp-new was built without the template's history, so it cannot find the project's version.\nInstall it from a full git clone or a git URL."
  es: "Este mcp-new se empaquetó sin el historial de la plantilla y no encuentra la versión del proyecto.\nInstálalo desde un clon completo de git o desde una URL de git."
no_version:
  en: "The project was made from template files that match no commit known to this mcp-new.\nUpgrade mcp-new, or add `_commit:` with the nearest commit to .copier-answers.yml."
  es: "El proyecto se creó con una plantilla que no coincide con ningún commit de este mcp-new.\nActualiza mcp-new o añade a .copier-answers.yml `_commit:` con el commit más cercano."
newer:
  en: "The project is newer than this mcp-new, which does not have its template commit {commit}.\nUpgrade mcp-new. If the project comes from a fork, use: --set template=URL"
  es: "El proyecto es más reciente que este mcp-new, que no tiene el commit {commit} de la plantilla.\nActualiza mcp-new. Si el proyecto viene de un fork, usa: --set template=URL"
not_in_fork:
  en: "{url} does not have the project's template commit {commit}.\nMerge that commit into it, or set `_commit` in .copier-answers.yml to the nearest one that it has."
  es: "{url} no tiene el commit {commit} del que sale el proyecto.\nIncorpóralo allí o pon en `_commit`, en .copier-answers.yml, el más cercano que tenga."
undone:
  en: "{cause}\n\nThe update was undone.\nFix the cause, or keep the new files without this proof: add --no-install"
  es: "{cause}\n\nSe ha deshecho la actualización.\nCorrige la causa o, para quedarte con los archivos nuevos sin comprobarlos, añade --no-install"
conflicts:
  en: "You and the template changed the same lines in the files marked above.\nKeep what you want between each <<<<<<< and >>>>>>>, `git add` the files, then run `{install}` and `mcp-new check`."
  es: "Tus cambios y los de la plantilla tocan las mismas líneas en los archivos marcados arriba.\nDeja lo que quieras entre cada <<<<<<< y >>>>>>>, haz `git add` y ejecuta `{install}` y `mcp-new check`."
ignored:
  en: "The update would change files that git ignores, so nothing was changed.\n{files}\nMove them away, or commit them with `git add --force`, and update again."
  es: "La actualización cambiaría archivos que git ignora, así que no se ha tocado nada.\n{files}\nMuévelos o haz commit con `git add --force`, y vuelve a actualizar."
env_in_git:
  en: "The project needs a secret {name}, but git would commit its .env. Nothing was changed.\nList .env in .gitignore, run `git rm --cached .env` if it is tracked, commit, and update again."
  es: "El proyecto necesita el secreto {name}, pero git incluiría su .env. No se ha tocado nada.\nAñade .env a .gitignore, ejecuta `git rm --cached .env` si ya está en git, haz commit y repite."
changed_meanwhile:
  en: "{file} was edited while this command ran, so the command changed nothing.\nRun it again."
  es: "{file} se editó mientras se ejecutaba este comando, así que el comando no ha cambiado nada.\nVuelve a ejecutarlo."
update_first:
  en: "The project's version of the template is too old for this.\nCommit your work, run `mcp-new update`, and try again."
  es: "La versión de la plantilla del proyecto es demasiado antigua para esto.\nHaz commit, ejecuta `mcp-new update` y vuelve a intentarlo."
no_fetch:
  en: "Cannot fetch the template from {url}.\n{reason}\nCheck the address, your connection and your access to that repository."
  es: "No se puede obtener la plantilla de {url}.\n{reason}\nRevisa la dirección, tu conexión y tu acceso a ese repositorio."
not_a_fork:
  en: "{url} has no copier.yml and template folder.\nGive the URL of a fork of mcp-new."
  es: "{url} no tiene copier.yml y la carpeta template.\nIndica la URL de un fork de mcp-new."
waiting:
  en: Another mcp-new command is changing this project. Waiting for it to finish.
  es: Otro comando de mcp-new está modificando este proyecto. Hay que esperar a que termine.
not_undone:
  en: You edited {file} meanwhile, so it stays as you saved it. Review it with `git diff`.
  es: Editaste {file} mientras tanto, así que queda como lo guardaste. Revísalo con `git diff`.
secret:
  en: Wrote a random {name} to .env
  es: Se ha guardado en .env un {name} aleatorio
reconnect:
  en: "The server now has transport={transport} and auth={auth}.\n  Run `mcp-new install HOST` again for each host that uses it."
  es: "El servidor tiene ahora transport={transport} y auth={auth}.\n  Repite `mcp-new install HOST` con cada host que lo use."
current:
  en: The project is up to date.
  es: El proyecto ya está al día.
dry_run:
  en: Nothing was changed. Run it without --dry-run to apply this.
  es: No se ha cambiado nada. Para aplicarlo, repite el comando sin --dry-run.
dry_run_conflicts:
  en: Nothing was changed. A real run would leave the conflicts marked <<<<<<< above.
  es: No se ha cambiado nada. Al aplicarlo quedarían los conflictos marcados con <<<<<<<.
updated:
  en: Updated. Review it with `git diff`, then commit.
  es: Proyecto actualizado. Revísalo con `git diff` y haz commit.
added: { en: added, es: añadido }
changed: { en: changed, es: modificado }
removed: { en: removed, es: eliminado }
conflict: { en: CONFLICT, es: CONFLICTO }
