"""The options that the workshop's commands share."""

from typing import Annotated, Literal

from typer import Option

Language = Annotated[Literal["python", "typescript"] | None, Option(help="Default: python.")]
Languages = Annotated[Literal["python", "typescript"] | None, Option(help="Default: both.")]
Locale = Annotated[Literal["en", "es"] | None, Option(help="English or Spanish. Default: en.")]
MessageLocale = Annotated[
    Literal["en", "es"] | None, Option(help="English or Spanish. Default: the terminal's.")
]
LANGUAGES = ("python", "typescript")
