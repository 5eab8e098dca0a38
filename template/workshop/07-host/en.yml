title: Connect a host
minutes: 10
words: {}
checks:
  connected: A host has an entry for this project, and a search works through it
hints:
  - "`mcp-new install --help` lists the hosts. Run the command in this project's folder."
  - If you wrote the entry by hand, name it `{{ slug }}`. Then `mcp-new check --host HOST` says what is wrong with it.
  - "You need no host on this computer: `mcp-new install cursor --scope project` writes a file inside the project."
advice:
  connected: Let `mcp-new install HOST --force` write the entry, from this project's folder and without `--dry-run`. If the check says that the config cannot be read, correct that file first.
questions:
  - ask: A server works in your terminal, but a host cannot start it. What is the likely cause?
    answer: The host has another PATH, or starts in another folder. Absolute paths avoid both.
  - ask: You changed a tool, and the host still runs the old one. Why?
    answer: It started the server before the change. Restart it, or install with `--dev`.
