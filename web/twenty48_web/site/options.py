"""What a host can choose when building the site."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from twenty48_web.site.errors import SiteError


@dataclass(frozen=True)
class SiteOptions:
    contact_url: str | None = None
    """Where players report problems and ideas. Without it, Settings shows no such link."""

    ad_client: str | None = None
    """A Google publisher ID. Without it, the site makes no request to any other origin."""

    site_url: str | None = None
    """The site's public address, which link previews need in order to find their picture."""

    source_url: str | None = None
    """Where this site's source code can be read. Without it, Settings shows no such link."""

    def __post_init__(self) -> None:
        if self.contact_url is not None and not (
            _is_web_address(self.contact_url) or re.fullmatch(r"mailto:\S+@\S+", self.contact_url)
        ):
            raise SiteError(f"The contact address {self.contact_url!r} must be an https:// or mailto: URL.")
        if self.ad_client is not None and not re.fullmatch(r"ca-pub-[0-9]+", self.ad_client):
            raise SiteError(f"The ad publisher ID {self.ad_client!r} must look like ca-pub-1234567890123456.")
        if self.site_url is not None and not _is_web_address(self.site_url):
            raise SiteError(f"The site address {self.site_url!r} must be an https:// or http:// URL.")
        if self.source_url is not None and not _is_web_address(self.source_url):
            raise SiteError(f"The source address {self.source_url!r} must be an https:// or http:// URL.")


def _is_web_address(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and not re.search(r"\s", text)
