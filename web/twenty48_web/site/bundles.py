"""Bundles and minifies the site's scripts and styles with esbuild."""

import json
from typing import Literal, NamedTuple

from twenty48_web.site.files import STATIC
from twenty48_web.site.tools import run_node


class Source(NamedTuple):
    text: str
    """It may import a pinned package, or a file of static/ by its path there."""
    kind: Literal["script", "es5", "module", "css"]


def bundled(**sources: Source) -> dict[str, str]:
    job = {name: source._asdict() for name, source in sources.items()}
    results: dict[str, str] = json.loads(run_node("bundle.mjs", sources=job, static=STATIC))
    return results
