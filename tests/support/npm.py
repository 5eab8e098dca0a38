"""Programs from npm, which the machine may lack."""

from . import run
from .once import once


def npm_package(pin):
    """A folder whose node_modules holds a pinned package, installed once."""
    flags = ["--no-audit", "--ignore-scripts"]
    return once(["npm", pin], lambda folder: run("npm", "install", "--prefix", folder, *flags, pin))


def pnpm():
    """The native program, since the package's own command needs its install script."""
    return next(npm_package("pnpm@12.31.0").glob("node_modules/@pnpm/exe.*/pnpm"))
