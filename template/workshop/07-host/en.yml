title: Connect a host
minutes: 10
words: {}
checks:
  connected: A host has an entry for this project, and a search works through it
hints:
  - "`mcp-new install --help` lists the hosts. Run the command in this project's folder."
  - If you wrote the entry by hand, name it `{{ slug }}`. Then `mcp-new check --host HOST` says what is wrong with it.
  - "You need no host on this computer: `mcp-new install cursor --scope project` writes a file inside the project."
