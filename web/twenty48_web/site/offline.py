"""Fills in the service worker and the web app manifest."""

import json
from collections.abc import Mapping
from string import Template

from twenty48_web.site.archives import Files
from twenty48_web.site.files import MANIFEST, SERVICE_WORKER
from twenty48_web.site.policy import integrity
from twenty48_web.views.first_screens import boot_text


def render_service_worker(release: str, files: Files, snapshot_url: str) -> str:
    """`files` is what the site needs offline, apart from the page itself."""
    build = {
        "release": release,
        "files": {url: integrity(files[url]) for url in sorted(files)},
        "snapshot": snapshot_url,
    }
    return SERVICE_WORKER.read_text(encoding="utf-8").replace("__BUILD__", json.dumps(build, indent=2))


def render_manifest(pictures: Mapping[str, str]) -> str:
    values = {**boot_text(), **pictures}
    inside_quotes = {name: json.dumps(value)[1:-1] for name, value in values.items()}
    return Template(MANIFEST.read_text(encoding="utf-8")).substitute(inside_quotes)
