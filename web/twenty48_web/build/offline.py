"""Fills in the service worker and the web app manifest."""

import json
from collections.abc import Collection, Mapping
from string import Template

from twenty48_web.build.assets import content_type
from twenty48_web.build.cache import fingerprint
from twenty48_web.build.files import MANIFEST, SERVICE_WORKER, Files
from twenty48_web.build.first_screens import boot_text
from twenty48_web.build.tools import Source, bundled

RELEASE_TO_COME = "__RELEASE__"
"""Stands for the release's name in the files that the name is worked out from."""


def render_service_worker(
    files: Files,
    *,
    packed: Mapping[str, str],
    to_start: Collection[str],
    on_request: Collection[str],
    snapshot: str,
) -> str:
    """`files` is what the site needs offline, apart from the page. Under Save-Data, `on_request` waits."""
    needed = dict.fromkeys(to_start, "to start") | dict.fromkeys(on_request, "on request")
    table = {
        url: {
            "type": content_type(url),
            "fingerprint": fingerprint(files[url]),
            "needed": needed.get(url, "later"),
            "packed": packed.get(url),
        }
        for url in sorted(files)
    }
    build = json.dumps({"release": RELEASE_TO_COME, "files": table, "snapshot": snapshot})
    source = SERVICE_WORKER.read_text(encoding="utf-8").replace("__BUILD__", build)
    return bundled(worker=Source(source, "script"))["worker"]


def render_manifest(pictures: Mapping[str, str]) -> str:
    values = {**boot_text(), **pictures}
    inside_quotes = {name: json.dumps(value)[1:-1] for name, value in values.items()}
    return Template(MANIFEST.read_text(encoding="utf-8")).substitute(inside_quotes)
