label: "En blanco: un ejemplo breve de cada componente"
description: Un servidor MCP.
count:
  title: Contar palabras
  description: Cuenta las palabras y los caracteres de un texto.
  text: El texto que se va a medir.
  words: Grupos de caracteres entre espacios.
  characters: Todos los caracteres, con los espacios.
about:
  title: Acerca de este servidor
  description: Dice para qué sirve este servidor.
  text: Este servidor cuenta palabras y explica temas.
explain:
  title: Explicar un tema
  description: Pide una explicación breve con un ejemplo.
  topic: El tema que hay que explicar.
  text: "Explica {topic} de forma sencilla y con un ejemplo."
