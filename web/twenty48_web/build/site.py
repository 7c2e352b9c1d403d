"""Builds the whole static site."""

import shutil
from importlib.metadata import version
from pathlib import Path

from twenty48.i18n.languages import ALIASES, LANGUAGES
from twenty48.i18n.text import OWN_NAME, use_name
from twenty48.settings import Settings
from twenty48_web.build.assets import FOLDER, Assets
from twenty48_web.build.cache import fingerprint
from twenty48_web.build.files import PACKAGE, Files, SiteError, write_files
from twenty48_web.build.first_screens import first_screen_rules
from twenty48_web.build.icons import add_icons
from twenty48_web.build.opening import add_opening, opening_script
from twenty48_web.build.options import SiteOptions
from twenty48_web.build.page import (
    RELEASE_TO_COME,
    render_manifest,
    render_not_found_page,
    render_page,
    render_service_worker,
)
from twenty48_web.build.runtime import ENGINE, add_runtime, game_sources
from twenty48_web.build.stylesheet import stylesheet
from twenty48_web.build.tools import render_notices
from twenty48_web.build.translations import add_translations

__all__ = ["SiteOptions", "build_site", "site_files"]

_MARKER = ".twenty48-site"


def build_site(out: Path, options: SiteOptions) -> None:
    """Writes the site into `out`, which must be new, empty or an earlier build."""
    try:
        _check_destination(out)
        files = site_files(options)
        # Only our own files are replaced: a host may keep a CNAME or a .git beside them.
        shutil.rmtree(out / FOLDER, ignore_errors=True)
        write_files(out, {_MARKER: b"", **files})
    except OSError as error:
        raise SiteError(f"Cannot write {error.filename or out}: {error.strerror}.") from error


def site_files(options: SiteOptions) -> Files:
    use_name(options.name)
    try:
        return _site_files(options)
    finally:
        use_name(OWN_NAME)


def _site_files(options: SiteOptions) -> Files:
    assets = Assets()
    pictures = add_icons(assets, options.icon)
    runtime = add_runtime(assets)
    script = opening_script(game_sources())
    opening_urls, translations = add_opening(assets, script), add_translations(assets, script)
    weight_files = sorted((ENGINE / "coach" / "weights").glob("*.bin"))
    weights = {path.name: assets.add(path.name, path.read_bytes()) for path in weight_files}
    settings = {
        "config": {
            "release": RELEASE_TO_COME,
            "name": options.name,
            "contactUrl": options.contact_url,
            "sourceUrl": options.source_url,
            "privacyUrl": options.privacy_url,
            "version": version("twenty48"),
            "adClient": options.ad_client,
            "weights": weights,
            "catalogs": translations.catalog_urls,
        },
        "stamp": _views_stamp(options.name),
        "aliases": dict(sorted(ALIASES.items())),
        "rightToLeft": [code for code, language in LANGUAGES.items() if language.rtl],
        "firstScreens": first_screen_rules(),
        "defaultBoard": Settings().board,
        "opening": opening_urls,
        "languages": translations.first_screen_urls,
        "english": translations.english,
        "python": runtime.boot_settings,
        "lab": runtime.lab.urls,
        "babel": runtime.babel_settings,
    }
    page = render_page(settings, runtime.pyscript_config, runtime.lab.frame_script, assets, pictures, options)
    files = assets.files | {
        "manifest.webmanifest": render_manifest(pictures).encode(),
        "NOTICES.txt": render_notices().encode(),
    }

    not_kept = {pictures["preview"], *assets.packed.values()}
    needed = dict.fromkeys(runtime.start_urls, "to start") | dict.fromkeys(weights.values(), "by the coach")
    needed |= {url: "by the lab" for url in files if url.startswith(f"{FOLDER}/lab")}
    kept = {url: data for url, data in files.items() if url not in not_kept}
    worker = render_service_worker(kept, needed, assets.packed, runtime.boot_settings)

    # Between them, the page and the worker hold the hash of every other file.
    release = fingerprint(page, worker)
    return files | {
        "index.html": page.replace(RELEASE_TO_COME, release).encode(),
        "sw.js": worker.replace(RELEASE_TO_COME, release).encode(),
        "404.html": render_not_found_page().encode(),
        ".nojekyll": b"",
        **({"ads.txt": _ads_txt(options.ad_client)} if options.ad_client else {}),
    }


def _ads_txt(ad_client: str) -> bytes:
    """Names Google as a seller of the site's ads. The last field is Google's own ID, the same for all."""
    return f"google.com, {ad_client.removeprefix('ca-')}, DIRECT, f08c47fec0942fa0\n".encode()


def _views_stamp(name: str) -> str:
    """Changes whenever a screen that an earlier release cached might no longer look right."""
    views = [path for part in ("components", "features") for path in (PACKAGE / part).rglob("*.py")]
    return fingerprint(name, stylesheet(), *sorted(views))


def _check_destination(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise SiteError(f"{out} is a file. Name a new or empty folder.")
    if out.is_dir() and any(out.iterdir()) and not (out / _MARKER).exists():
        raise SiteError(f"{out} holds files that are not an earlier build. Name a new or empty folder.")
