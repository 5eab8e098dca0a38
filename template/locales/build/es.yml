forgotten: "{file} no se carga nunca. Añade esta línea a {folder}/index.ts o, si no es un componente, pon _ al principio del nombre del archivo:\n{line}"
