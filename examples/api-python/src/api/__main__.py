"""The entry point: guard stdout, read the settings, then serve."""

import gc
import logging
import sys

from . import settings
from .runtime import log
from .runtime.stdout import guard_stdout


def main() -> None:
    wire = guard_stdout()
    try:
        settings.load()
        log.configure()
        settings.report_missing()

        gc.disable()  # Imports make little garbage, and go faster without the collector.
        from .server import create_server  # Only now is it safe for an import to print.

        gc.freeze()
        gc.enable()

        from .runtime import stdio

        stdio.serve(create_server, wire)
    except settings.SettingError as error:
        sys.exit(log.hide_secrets(str(error)))
    except Exception as error:
        logging.exception(error)  # Unlike Python's own report, the log hides secrets.
        sys.exit(1)


if __name__ == "__main__":
    main()
