"""The entry point: guard stdout, read the settings, then serve."""

import logging
import sys

from . import settings
from .runtime import startup, stdio


def main() -> None:
    wire = stdio.guard_stdout()
    try:
        settings.load()
        level = settings.choice("LOG_LEVEL", "info", ["debug", "info", "warning", "error"])
        logging.basicConfig(level=level.upper(), format="%(levelname)s %(name)s: %(message)s")
        startup.import_sdk()

        from .server import create_server  # Only now is it safe for an import to print.

        stdio.serve(create_server(), wire)
    except settings.SettingError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
