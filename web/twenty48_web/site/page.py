"""Fills in static/index.html. Everything that the first paint needs is inlined, so it takes one request."""

import json
from collections.abc import Mapping
from html import escape
from string import Template

from twenty48_web.site.bundles import Source, bundled
from twenty48_web.site.files import STATIC
from twenty48_web.site.font import Font
from twenty48_web.site.options import SiteOptions
from twenty48_web.site.policy import content_security_policy
from twenty48_web.views.first_screens import boot_text
from twenty48_web.views.stylesheet import stylesheet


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
        fallback=Source(_read("boot/fallback.js"), "es5"),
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
