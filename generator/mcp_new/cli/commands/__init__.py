"""One module per command, named after it, with a `register(app)` function.

`--help` imports them all, so each imports the lower layers inside its command function.
"""
