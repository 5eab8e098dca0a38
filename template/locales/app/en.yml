# In the files that `mcp-new add app` writes.
description: Chart the most frequent words in a text.
todo: "TODO: return your own data here, and draw it in {file}."
sample: To be, or not to be, that is the question. To die, to sleep; to sleep, no more.
text: The text to analyse.
summary: "Words: {total}. Different words: {different}."
summary_help: The result in one line.
rows_help: The bars of the chart, longest first.
for_every_host: The model reads this text, and a host with no views shows it.
field: Text
button: Update
waiting: Waiting for the result…
cancelled: The call was cancelled.
comments:
  copied: The build copies it to dist/.
  variables: A host may set the first variable of each pair. The rest is for one that does not.
  view: The view. Data goes in only through textContent and value, so it can never be markup.
  click: "A click, and not a form: a host's sandbox may forbid forms."
  bridge: "The bridge: JSON-RPC with the host, over postMessage."
  origin: A sandbox hides the host's origin.
