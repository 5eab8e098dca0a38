"""Change files as a user would."""

import json


def write(path, content):
    """Text, bytes, or a dict as JSON. Returns the path."""
    if isinstance(content, dict):
        content = json.dumps(content, indent=2)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def write_all(folder, contents):
    for name, content in contents.items():
        write(folder / name, content)


def edit(path, old, new):
    """Replace `old` wherever it is. It must be somewhere."""
    text = path.read_text("utf-8")
    assert old in text, f"{path} has no {old!r}"
    write(path, text.replace(old, new))


def append(path, text):
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.write(text)


def tool_file(project, name):
    return project.source_dir / f"tools/{name}.{'py' if project.language == 'python' else 'ts'}"


def write_tool(project, name, code):
    """Write a file under tools/ and, in TypeScript, list it. Returns the file."""
    if project.language == "typescript":
        line = f'export * as {name.replace("/", "_")} from "./{name}.ts";\n'
        append(tool_file(project, "index"), line)
    return write(tool_file(project, name), code)
