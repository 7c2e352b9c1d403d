"""Whole addresses that open a game in the browser."""

from urllib.parse import urlsplit

from twenty48.errors import excerpt
from twenty48.play.links import ToReplay, format_link
from twenty48.rules.recording import Recording
from twenty48_console.arguments import SERVED_ADDRESS, UsageError


def site_address(given: str | None) -> str:
    """The address that `--site-url` names, or else the one that `serve` uses, ready for a fragment."""
    text = (given or SERVED_ADDRESS).strip()
    try:
        parts = urlsplit(text)
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or len(text.split()) > 1:
        raise UsageError(f"The site address '{excerpt(text)}' must be an https:// or http:// URL.")
    # The page finds its files only if the address of its folder ends in a slash.
    path = parts.path if parts.path.endswith(("/", ".html")) else parts.path + "/"
    return parts._replace(path=path, fragment="").geturl()


def replay_address(site: str, recording: Recording) -> str:
    return f"{site}#{format_link(ToReplay(recording))}"
