title: A resource, and keeping ../ out of it
minutes: 15
words: {}
checks:
  reads: A note in a subfolder is read as text/markdown
  parent: A name that climbs out with ../ is refused
  absolute: An absolute path is refused
  link: A link that leaves the folder is refused
  hidden: A hidden file is refused
  dots: A note with two dots in its name is still read
  missing: A missing note is "not found" (-32602), not a crash
  refusal: A refused name is "not found" (-32602) too
hints:
  - &first Do not look for `..` in the name. Work out where the path really leads, and then ask whether that is inside the folder. `files.confine` does both.
  - &second '`files.confine` takes the folder and the name, and returns the safe path. It replaces the whole right-hand side at `TODO 2`.{{ pick(" It can raise `files.FileError` too, so put both lines in the `try`.", "") }}'
  - |
    In `{{ resource(s.resource.id) }}`, use this in place of your own version of it:

    {{ solution(resource(s.resource.id)) }}
advice:
  reads: The type is `text/markdown`, at `TODO 1`. The function must still return the text of the note.
  parent: *second
  absolute: *first
  link: *first
  hidden: *first
  dots: *first
  missing: '{{ pick("Put both lines in a `try`. In `except files.FileError`, raise `ResourceNotFoundError`.", "Let the error from `files.readText` through. It already means that the note was not found.") }}'
  refusal: '{{ pick("`files.confine` raises `files.FileError` too, so it belongs inside the `try`.", "Let the error from `files.confine` through, and throw none of your own.") }}'
questions:
  - ask: Who decides that a resource is read, and who decides that a tool is called?
    answer: The host or the user attaches a resource. The model chooses a tool.
  - ask: Why is it not enough to refuse names that have `..` in them?
    answer: An absolute path or a symbolic link leaves the folder without it.
