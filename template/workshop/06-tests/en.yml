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
    first_test: counts open and done tasks
    second_test: counts indented tasks
checks:
  passes: Your tests pass on a correct version of the tool
  catches: One of your tests fails while the bug is in the tool
  fixed: The tool keeps all four promises
hints:
  - Copy the test, give the copy a new name, and change the text and the counts. Write one for each promise that is not tested yet.
  - &second Try a task with spaces before its dash. What should the counts be, and what does the tool say?
  - |
    Add this to `{{ test(w.tasks.id) }}`:

    {{ solution(test(w.tasks.id)) }}

    In `{{ tool(w.tasks.id) }}`, use this in place of your own version of it:

    {{ solution(tool(w.tasks.id)) }}
advice:
  passes: One of your tests fails even on a correct tool, so the mistake is in the test. Check the tool's name, the name of its argument, and the counts that you expect.
  catches: *second
  fixed: The tool looks at the first five characters of each line. Drop the indentation first, with `{{ pick("lstrip()", "trimStart()") }}`, and keep the rest as it was.
questions:
  - ask: All your tests pass. What does that prove about the cases that they do not try?
    answer: It proves nothing. The bug in this lesson passed every test that came with it.
  - ask: Why test through a client, and not by calling the function?
    answer: The client sees what a host sees, so the test also covers the name, the schemas and the errors.
