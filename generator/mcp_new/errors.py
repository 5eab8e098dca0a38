"""Errors that the user can act on. The CLI prints them without a traceback."""


class Failure(Exception):
    """Something could not be done. `cause` says why, and `remedy` says what to do next."""

    exit_status = 1

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy


class UsageError(Failure):
    """The command line is wrong."""

    exit_status = 2
