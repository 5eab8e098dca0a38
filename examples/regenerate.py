"""Render the examples again: python examples/regenerate.py [FOLDER]"""

import shutil
import sys
from pathlib import Path

from mcp_new.i18n import Messages
from mcp_new.openapi.selection import Selection
from mcp_new.scaffold import openapi
from mcp_new.scaffold.render import render
from mcp_new.source.template import installed

HERE = Path(__file__).parent
BOOKSHOP = openapi.first(
    str(HERE / "bookshop.yaml"), HERE / "bookshop", Selection(writes=True), Messages("openapi")
)
EXAMPLES = {
    "notas-python": {"name": "notas"},
    "notes-typescript": {"name": "notes", "language": "typescript"},
    "database-python": {"name": "database"},
    "database-typescript": {"name": "database", "language": "typescript"},
    "dev-tools-python": {"name": "dev-tools"},
    "token-python": {"name": "team", "auth": "token", "docker": True},
    "oauth-typescript": {"name": "team", "language": "typescript", "auth": "oauth", "docker": True},
    "api-python": {"name": "api"},
    "openapi-typescript": {"name": "bookshop", "language": "typescript"}
    | openapi.answers(BOOKSHOP),
}


def main(destination: Path) -> None:
    for folder, answers in EXAMPLES.items():
        shutil.rmtree(destination / folder, ignore_errors=True)
        # No origin is recorded, since a commit cannot hold its own id.
        render(installed().root, destination / folder, answers | {"origin": {}})


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE)
