"""Fills in static/index.html. All that the first paint needs is inlined, so it takes one request."""

import base64
import hashlib
import json
from collections.abc import Iterable, Mapping
from html import escape
from string import Template

from twenty48_web.build.files import PACKAGE, STATIC
from twenty48_web.build.first_screens import boot_text
from twenty48_web.build.font import Font
from twenty48_web.build.options import SiteOptions
from twenty48_web.build.stylesheet import stylesheet
from twenty48_web.build.tools import Source, bundled


def content_security_policy(inline_scripts: Iterable[str], inline_style: str, *, ads: bool) -> str:
    if ads:
        # The one limit on scripts that Google supports needs a fresh nonce in each answer, and so a server.
        sources = {"object-src": ["'none'"]}
    else:
        sources = {
            "default-src": ["'none'"],
            # Pyodide does not start on 'wasm-unsafe-eval' alone. An unpacked script is imported as a blob.
            "script-src": ["'self'", "blob:", "'unsafe-eval'", *map(_allow, inline_scripts)],
            "style-src": [_allow(inline_style)],
            "connect-src": ["'self'"],
            "img-src": ["'self'", "data:"],
            "font-src": ["'self'"],
            "manifest-src": ["'self'"],
            "worker-src": ["'self'"],
            "form-action": ["'none'"],
        }
    sources["base-uri"] = ["'none'"]
    return "; ".join(f"{directive} {' '.join(allowed)}" for directive, allowed in sources.items())


def _allow(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def render_page(
    settings: Mapping[str, object],
    pyscript_config: Mapping[str, object],
    font: Font,
    pictures: Mapping[str, str],
    options: SiteOptions,
) -> str:
    inline = bundled(
        theme=Source('import "boot/theme.js"', "script"),
        main=Source('import "boot/main.js"', "script"),
        fallback=Source((PACKAGE / "boot/fallback.js").read_text(encoding="utf-8"), "es5"),
        css=Source(font.css + "[hidden] { display: none !important }" + stylesheet(), "css"),
    )
    scripts = [inline["theme"], inline["main"], inline["fallback"]]
    policy = content_security_policy(scripts, inline["css"], ads=options.ad_client is not None)
    site_url = options.site_url.rstrip("/") + "/" if options.site_url else ""
    text = {
        **boot_text(),
        **pictures,
        "preview": site_url + pictures["preview"],
        "font": font.latin_url,
        "pyscript_config": json.dumps(pyscript_config),
    }
    return Template(_read("index.html")).substitute(
        {name: escape(value) for name, value in text.items()},
        **inline,
        policy=policy,
        sprite=_read("sprite.svg"),
        main_py=_read("main.py"),
        # Written as an escape, a "<" cannot end the script element that holds the settings.
        settings=json.dumps(settings, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def render_not_found_page() -> str:
    script = bundled(script=Source('import "boot/not-found.js"', "script"))
    return Template(_read("404.html")).substitute(script)


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
