import gzip
import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from twenty48.i18n.languages import LANGUAGES, babel_name
from twenty48_web.build import tools, translations
from twenty48_web.build.assets import Assets
from twenty48_web.build.babel_wheel import babel_sources, trimmed_wheel
from twenty48_web.build.cache import fingerprint
from twenty48_web.build.files import NOTICES, Files, SiteError, unpack, write_files
from twenty48_web.build.opening import MICROPYTHON
from twenty48_web.build.site import SiteOptions, build_site, site_files

MEGABYTE = 1_000_000


@pytest.fixture(scope="module")
def files() -> Files:
    return site_files(SiteOptions())


def test_a_rebuild_is_identical_and_replaces_only_its_own_files(files: Files, tmp_path: Path) -> None:
    write_files(tmp_path, {".twenty48-site": b"", "assets/old.js": b"", "CNAME": b"example.org"})
    build_site(tmp_path, SiteOptions())
    paths = (path for path in tmp_path.rglob("*") if path.is_file())
    written = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in paths}
    assert written.keys() == {*files, ".twenty48-site", "CNAME"}
    assert [name for name in files if written[name] != files[name]] == []


def test_a_folder_of_other_things_is_left_alone(tmp_path: Path) -> None:
    write_files(tmp_path, {"assets/thesis.txt": b"years of work"})
    with pytest.raises(SiteError, match="not an earlier build"):
        build_site(tmp_path, SiteOptions())
    with pytest.raises(SiteError, match="is a file"):
        build_site(tmp_path / "assets" / "thesis.txt", SiteOptions())
    assert (tmp_path / "assets" / "thesis.txt").read_bytes() == b"years of work"


def test_options_change_the_page_and_the_release_but_no_asset(files: Files) -> None:
    options = SiteOptions(
        contact_url="https://example.org/?</script>",
        ad_client="ca-pub-1",
        site_url="https://example.org/play",
    )
    changed = site_files(options)
    assert {name for name in changed if changed[name] != files.get(name)} == {
        "index.html",
        "sw.js",
        "ads.txt",
    }
    page = changed["index.html"].decode()
    assert 'content="https://example.org/play/assets/preview.' in page
    assert "?</script>" not in page


def test_every_file_that_is_named_exists(files: Files) -> None:
    text = b"".join(files[name] for name in ("index.html", "sw.js", "manifest.webmanifest")).decode()
    assert set(re.findall(r"assets/[\w./-]+\w", text)) == {name for name in files if "/" in name}


def test_a_whole_first_visit_fits_its_budget(files: Files) -> None:
    """As GitHub Pages sends it. A file with a packed copy travels as that, and the lab waits to be opened."""
    not_fetched = re.compile(r"assets/(lab|preview|(pyodide|stdlib|game)\.(?!.*\.xz)|.*\.mo$)")
    fetched = {name: data for name, data in files.items() if not not_fetched.match(name)}
    gzipped = (".html", ".js", ".json", ".txt", ".wasm")
    sizes = (
        len(gzip.compress(data, 6) if name.endswith(gzipped) else data) for name, data in fetched.items()
    )
    assert sum(sizes) < 8.5 * MEGABYTE


def test_every_asset_is_named_by_its_bytes(files: Files) -> None:
    assets = [name for name in files if name.startswith("assets/")]
    assert [name for name in assets if f".{fingerprint(files[name])}" not in name] == []


def test_both_of_pyodides_scripts_keep_their_guard_against_wasm_gc_on_ios(files: Files) -> None:
    scripts = [data for name, data in files.items() if re.fullmatch(r"assets/pyodide\..*\.js", name)]
    assert [b"/iPad|iPhone|iPod/.test(navigator.userAgent)" in script for script in scripts] == [True, True]


def test_the_site_carries_the_licences_of_what_is_inside_pyodide(files: Files) -> None:
    notices = files["NOTICES.txt"].decode()
    marks = (
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "libmpdec",
        "Emscripten authors",
        "Rich Felker",
        "xzwasm",
        "Damien P. George",
    )
    assert [mark for mark in marks if mark not in notices] == []


def test_the_notices_name_the_pinned_versions() -> None:
    npm = json.loads((tools.NODE_SCRIPTS / "package.json").read_bytes())["dependencies"]
    shipped = [
        npm[name]
        for name in ("pyodide", "@pyscript/core", MICROPYTHON, "xz-decompress", "@fontsource-variable/nunito")
    ]
    shipped += [pin.partition("==")[2] for pin in tools.WHEELS]
    assert [version for version in shipped if version not in NOTICES.read_text(encoding="utf-8")] == []


def test_every_npm_package_is_pinned_by_its_hash_and_by_no_address() -> None:
    packages = json.loads(tools.NPM_LOCK.read_bytes())["packages"]
    wanted = json.loads((tools.NODE_SCRIPTS / "package.json").read_bytes())["dependencies"]
    assert packages.pop("")["dependencies"] == wanted
    assert [name for name, entry in packages.items() if "integrity" not in entry or "resolved" in entry] == []


FORMAT_EVERYTHING = """
import datetime, sys
from twenty48.i18n.babel_formats import BabelFormats
day = datetime.date(2026, 12, 25)
for tag in sys.argv[1:]:
    formats = BabelFormats(*tag.split("/"))
    print(ascii([
        tag, formats.number(12345678), formats.percent(0.5), formats.day(day), formats.short_day(day),
        formats.month(day), formats.weekday(0, "narrow"), formats.duration(4000), formats.duration(5),
        formats.first_weekday,
    ]))
"""


def test_the_trimmed_babel_formats_like_the_whole_one(tmp_path: Path) -> None:
    data = {name: content for name, content in unpack(trimmed_wheel()).items() if not name.endswith(".pyc")}
    write_files(tmp_path, data | babel_sources())
    with zipfile.ZipFile(tmp_path / "babel" / "locale-data.zip") as locales:
        locales.extractall(tmp_path / "babel" / "locale-data")
        assert {f"{babel_name(code)}.dat" for code in LANGUAGES} <= set(locales.namelist())

    command = [sys.executable, "-c", FORMAT_EVERYTHING, *LANGUAGES]
    command += ["de/CH", "en/IN", "es/MX", "pt/PT", "ar/EG", "zh-Hant/HK", "fr/US", "nb/NO"]
    whole = subprocess.check_output(command)
    assert subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}) == whole


def test_a_broken_catalog_is_named(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    broken = tmp_path / "xx" / "LC_MESSAGES" / "twenty48.po"
    write_files(broken.parent, {broken.name: b"this is not a catalog\n"})
    monkeypatch.setattr(translations, "catalog_path", lambda code: broken)
    with pytest.raises(SiteError, match="not a valid catalog"):
        translations.add_translations(Assets(), "")
