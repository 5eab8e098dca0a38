forgotten: "{file} is never loaded. Add this line to {folder}/index.ts, or start the file's name with _ if it is not a component:\n{line}"
