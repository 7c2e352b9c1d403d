"""Fills in the site's templates: the page, the service worker, the manifest and 404.html."""

import base64
import hashlib
import json
from collections.abc import Iterable, Mapping
from html import escape
from string import Template
from typing import Any

from twenty48_web.build.assets import Assets, content_type
from twenty48_web.build.cache import fingerprint
from twenty48_web.build.files import MANIFEST, PACKAGE, SERVICE_WORKER, STATIC, Files
from twenty48_web.build.first_screens import boot_text
from twenty48_web.build.options import SiteOptions
from twenty48_web.build.stylesheet import stylesheet
from twenty48_web.build.tools import Source, bundled, node_modules

RELEASE_TO_COME = "__RELEASE__"
"""Stands for the release's name in the files that the name is worked out from."""
_FONT_SUBSETS = ("cyrillic", "vietnamese", "latin-ext", "latin")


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
            "worker-src": ["'self'", "blob:"],
            "form-action": ["'none'"],
        }
    sources["base-uri"] = ["'none'"]
    return "; ".join(f"{directive} {' '.join(allowed)}" for directive, allowed in sources.items())


def _allow(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def render_page(
    settings: Mapping[str, Any],
    pyscript_config: Mapping[str, object],
    frame_script: str,
    assets: Assets,
    pictures: Mapping[str, str],
    options: SiteOptions,
) -> str:
    """All that the first paint needs is inlined, so that it takes one request."""
    font_css, font_url = _add_font(assets)
    inline = bundled(
        micropython=Source('import "boot/micropython.js"', "script"),
        theme=Source('import "boot/theme.js"', "script"),
        main=Source('import "boot/main.js"', "script"),
        fallback=Source((PACKAGE / "boot/fallback.js").read_text(encoding="utf-8"), "es5"),
        css=Source(font_css + "[hidden] { display: none !important }" + stylesheet(), "css"),
    )
    scripts = [inline["micropython"], inline["theme"], inline["main"], inline["fallback"], frame_script]
    policy = content_security_policy(scripts, inline["css"], ads=options.ad_client is not None)
    site_url = options.site_url.rstrip("/") + "/" if options.site_url else ""
    text = {
        **boot_text(),
        **pictures,
        "preview": site_url + pictures["preview"],
        "font": font_url,
        "opening_files": " ".join(settings["opening"]),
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


def _add_font(assets: Assets) -> tuple[str, str]:
    """Returns the font's CSS, and the URL of its Latin letters."""
    package = node_modules() / "@fontsource-variable" / "nunito"
    ranges = json.loads((package / "unicode.json").read_bytes())
    urls = {
        subset: assets.add(
            f"nunito-{subset}.woff2", (package / "files" / f"nunito-{subset}-wght-normal.woff2").read_bytes()
        )
        for subset in _FONT_SUBSETS
    }
    css = "".join(
        "@font-face { font-family: Nunito; font-weight: 200 1000; font-display: swap;"
        f" src: url({url}) format('woff2'); unicode-range: {ranges[subset]} }}"
        for subset, url in urls.items()
    )
    return css, urls["latin"]


def render_service_worker(
    files: Files, needed: Mapping[str, str], packed: Mapping[str, str], python: Mapping[str, object]
) -> str:
    """`files` is what the site needs offline, apart from the page. sw.js explains `needed`."""
    table = {
        url: {
            "type": content_type(url),
            "fingerprint": fingerprint(files[url]),
            "needed": needed.get(url, "later"),
            "packed": packed.get(url),
        }
        for url in sorted(files)
    }
    build = json.dumps({"release": RELEASE_TO_COME, "files": table, "python": python})
    source = SERVICE_WORKER.read_text(encoding="utf-8").replace("__BUILD__", build)
    return bundled(worker=Source(source, "script"))["worker"]


def render_manifest(pictures: Mapping[str, str]) -> str:
    values = {**boot_text(), **pictures}
    inside_quotes = {name: json.dumps(value)[1:-1] for name, value in values.items()}
    return Template(MANIFEST.read_text(encoding="utf-8")).substitute(inside_quotes)
