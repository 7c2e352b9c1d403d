"""What the build and the boot script have prepared for this start. See docs/startup.md."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from twenty48.errors import Twenty48Error
from twenty48_web.browser import bridge


class About(NamedTuple):
    version: str
    contact_url: str | None = None
    source_url: str | None = None
    privacy_url: str | None = None


class Site(NamedTuple):
    name: str
    catalog_urls: Mapping[str, str]
    weight_urls: Mapping[str, str]
    about: About
    ad_client: str | None
    stamp: str
    """A hash of the views, which a cached screen must match."""
    language: str
    catalog: bytes | None
    formats: Sequence[Sequence[object]]
    """How the language writes numbers and short dates, for `formats_without_babel`."""


async def download(url: str) -> bytes:
    """One of the files that the page fetches after its start."""
    try:
        return bytes((await bridge.boot.fetchBytes(url)).to_bytes())
    except bridge.JsError:
        raise Twenty48Error("That could not be loaded. Check your connection and try again.") from None


def read_site() -> Site:
    boot = bridge.boot
    config = json.loads(boot.config)
    return Site(
        config["name"],
        config["catalogs"],
        config["weights"],
        About(config["version"], config["contactUrl"], config["sourceUrl"], config["privacyUrl"]),
        config["adClient"],
        boot.stamp,
        boot.language,
        boot.catalog.to_bytes() if boot.catalog else None,
        json.loads(boot.formats),
    )
