"""The address of the site that the command's links point at."""

from twenty48.errors import excerpt
from twenty48_console.arguments import SERVED_ADDRESS, UsageError


def site_address(given: str | None) -> str:
    """The address that `--site-url` names, or else the one that `serve` uses, ready for a fragment."""
    if not given:
        return SERVED_ADDRESS
    from urllib.parse import urlsplit  # The terminal game starts sooner without it.

    text = given.strip()
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or len(text.split()) > 1:
        raise UsageError(f"The site address '{excerpt(text)}' must be an https:// or http:// URL.")
    # The page finds its files only if the address of its folder ends in a slash.
    path = parts.path if parts.path.endswith(("/", ".html")) else parts.path + "/"
    return parts._replace(path=path, fragment="").geturl()
