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
  - Do not look for `..` in the name. Work out where the path really leads, and then ask whether that is inside the folder. `files.confine` does both.
  - '`files.confine` takes the folder and the name, and returns the safe path. It replaces the whole right-hand side at `TODO 2`.{{ pick(" It can raise `files.FileError` too, so put both lines in the `try`.", "") }}'
  - |
    The body of the function:

    {{ solution(resource(s.resource.id), pick("try:", "const path"), pick("raise", "return")) }}
