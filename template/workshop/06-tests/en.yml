title: Tests that catch a bug
minutes: 20
words:
  tasks:
    id: count_tasks
    title: Count tasks
    description: Count the open and the done tasks in a Markdown text.
    text: text
    text_help: The text of a note.
    one: buy pots
    two: plant basil
checks:
  catches: One of your tests fails while the bug is in the tool
  passes: Your tests pass on your own version of the tool
  fixed: The tool keeps all four promises
hints:
  - Copy the test, give the copy a new name, and change the text and the counts. Write one for each promise that is not tested yet.
  - Try a task with spaces before its dash. What should the counts be, and what does the tool say?
  - |
    The tool looks at the first five characters of each line, so it has to drop the indentation first:

    {{ solution(tool(w.tasks.id), "marks =") }}
