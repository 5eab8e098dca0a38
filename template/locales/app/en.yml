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
