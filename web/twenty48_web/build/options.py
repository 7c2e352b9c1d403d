"""What a host can choose when building the site."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from twenty48.i18n.text import OWN_NAME
from twenty48_web.build.files import STATIC, SiteError

OWN_ICON = STATIC / "icon.svg"
LONGEST_NAME = 30


@dataclass(frozen=True)
class SiteOptions:
    contact_url: str | None = None
    """Where players report problems and ideas. Without it, Settings shows no such link."""

    ad_client: str | None = None
    """A Google publisher ID. Without it, the site makes no request to any other origin."""

    privacy_url: str | None = None
    """The host's privacy policy, which Google requires of a site with ads. Settings links to it."""

    site_url: str | None = None
    """The site's public address, which link previews need in order to find their picture."""

    source_url: str | None = None
    """Where this site's source code can be read. Without it, Settings shows no such link."""

    name: str = OWN_NAME
    """What the game is called on its screens, on the home screen and in shared links."""

    icon: Path = OWN_ICON
    """A square SVG or PNG, from which every icon and the link preview are made."""

    def __post_init__(self) -> None:
        for value in (self.name, self.contact_url, self.site_url, self.source_url):
            # Python turns each byte of an argument that is not UTF-8 into a lone surrogate.
            if value and re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", value):
                raise SiteError(f"{value!r} holds a control character, or a byte that is not UTF-8.")
        # A message would take a word in braces for one of its placeholders.
        if not re.fullmatch(rf"[^{{}}]{{1,{LONGEST_NAME}}}", self.name):
            raise SiteError(f"The name {self.name!r} must be 1 to {LONGEST_NAME} characters, with no braces.")
        if self.contact_url is not None and not (
            _is_web_address(self.contact_url) or re.fullmatch(r"mailto:\S+@\S+", self.contact_url)
        ):
            raise SiteError(f"The contact address {self.contact_url!r} must be an https:// or mailto: URL.")
        if self.ad_client is not None and not re.fullmatch(r"ca-pub-[0-9]+", self.ad_client):
            raise SiteError(f"The ad publisher ID {self.ad_client!r} must look like ca-pub-1234567890123456.")
        for kind, url in (
            ("site", self.site_url),
            ("source", self.source_url),
            ("privacy", self.privacy_url),
        ):
            if url is not None and not _is_web_address(url):
                raise SiteError(f"The {kind} address {url!r} must be an https:// or http:// URL.")


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and not re.search(r"\s", text)
