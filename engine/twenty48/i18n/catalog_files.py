"""Where the catalogs' sources are. The page never asks, since the build compiles them for it."""

from importlib.resources import files


def catalog_path(code: str) -> str:
    """The .po file of a language. A wheel holds the catalogs in the package, and a checkout at its root."""
    bundled = files("twenty48") / "locales"
    locales = bundled if bundled.is_dir() else files("twenty48") / ".." / ".." / "locales"
    return str(locales / code / "LC_MESSAGES" / "twenty48.po")
