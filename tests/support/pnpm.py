"""pnpm, which the machine may lack."""

from support.deploy import npm_package


def pnpm():
    """The native program, since the package's own command needs its install script."""
    return next(npm_package("pnpm@12.31.0").glob("node_modules/@pnpm/exe.*/pnpm"))
