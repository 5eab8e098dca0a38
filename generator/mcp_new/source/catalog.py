"""The starters and locales that a template has. `--help` shows them, so this imports little."""

from pathlib import Path

from . import store


def installed_root() -> Path:
    """The template that came with this mcp-new: in the wheel, or in the checkout it runs from."""
    shipped = Path(store.SHIPPED).parent
    return shipped if (shipped / "copier.yml").is_file() else Path(__file__).parents[3]


def starters(root: Path) -> list[str]:
    return sorted(path.parent.name for path in root.glob("template/starters/*/en.yml"))


def locales(root: Path) -> list[str]:
    return sorted(path.stem for path in root.glob("template/locales/*.yml"))
