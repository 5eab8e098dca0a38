import sys

from support import REPOSITORY, files, run


def test_the_examples_are_what_the_template_gives(tmp_path):
    examples = REPOSITORY / "examples"
    run(sys.executable, examples / "regenerate.py", tmp_path)
    checked_in = {name: content for name, content in files(examples).items() if "/" in name}
    assert checked_in == files(tmp_path), "Run: python examples/regenerate.py"
