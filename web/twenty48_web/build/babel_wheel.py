"""Makes the Babel wheel that the page installs: bytecode, with only the locale data the game uses."""

import base64
import hashlib
import pickle
from pathlib import Path, PurePosixPath
from typing import Any

from twenty48.i18n.languages import LANGUAGES, babel_name
from twenty48_web.build.bytecode import compiled, whole_stdlib
from twenty48_web.build.cache import cached
from twenty48_web.build.files import Files, pack, unpack
from twenty48_web.build.tools import report, wheel

_DATA_FOLDER = "babel/locale-data/"

# Names of other languages and places, currencies and time zones are nine tenths of the data.
_UNUSED_IN_LOCALES = (
    "languages", "scripts", "territories", "variants", "measurement_systems",
    "currency_names", "currency_names_plural", "currency_symbols", "currency_formats",
    "currency_unit_patterns", "compact_currency_formats", "time_zones", "meta_zones",
    "interval_formats", "date_fields", "quarters", "compound_unit_patterns",
)  # fmt: skip
_UNUSED_IN_GLOBAL = (
    "all_currencies", "currency_fractions", "territory_currencies", "territory_languages",
    "meta_zones", "territory_zones", "windows_zone_mapping", "zone_aliases", "zone_territories",
)  # fmt: skip
_UNITS = ("duration-day", "duration-hour", "duration-minute", "duration-second")


def babel_sources() -> Files:
    """Babel's code, less the tools for catalogs, which only the build uses."""
    return {
        name: data
        for name, data in unpack(wheel("babel")).items()
        if name.endswith(".py") and not name.startswith("babel/messages/")
    }


def trimmed_wheel() -> Path:
    stock = wheel("babel")
    languages = sorted({babel_name(code).partition("_")[0] for code in LANGUAGES})

    def make(folder: Path) -> None:
        report("Trimming Babel to the game's languages")
        original = unpack(stock)
        files = compiled("Babel", babel_sources())
        files |= {name: data for name, data in original.items() if ".dist-info/" in name}
        world = pickle.loads(original["babel/global.dat"])
        parents = {
            parent.partition("_")[0]
            for child, parent in world["parent_exceptions"].items()
            if child.partition("_")[0] in languages
        }
        kept = {"root", "und", *languages, *parents}
        files["babel/global.dat"] = _trim_global(world, kept)
        # micropip unpacks a wheel in one go, and hundreds of files would stall the game. So they travel
        # as one, which browser/babel_loader.py unpacks a little at a time.
        files["babel/locale-data.zip"] = pack(_trim_locales(original, kept), compress=False)
        (folder / stock.name).write_bytes(pack(_with_record(files)))

    return cached("babel", [stock.name, str(whole_stdlib()), Path(__file__), *languages], make) / stock.name


def _trim_global(world: dict[str, Any], languages: set[str]) -> bytes:
    likely = {tag: full for tag, full in world["likely_subtags"].items() if full.split("_")[0] in languages}
    return _dump(world | {key: {} for key in _UNUSED_IN_GLOBAL} | {"likely_subtags": likely})


def _trim_locales(original: Files, languages: set[str]) -> Files:
    trimmed = {}
    for name, pickled in original.items():
        path = PurePosixPath(name)
        if name.startswith(_DATA_FOLDER) and path.suffix == ".dat" and path.stem.split("_")[0] in languages:
            data = pickle.loads(pickled)
            data |= {key: {} for key in _UNUSED_IN_LOCALES if key in data}
            for key in data.keys() & {"unit_patterns", "unit_display_names"}:
                data[key] = {unit: forms for unit, forms in data[key].items() if unit in _UNITS}
            trimmed[path.name] = _dump(data)
    return trimmed


def _dump(data: dict[str, Any]) -> bytes:
    return pickle.dumps(data, protocol=4)


def _with_record(files: Files) -> Files:
    """A wheel lists its files with their hashes."""
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    lines = [f"{record},,"]
    for name in sorted(files.keys() - {record}):
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[name]).digest()).decode().rstrip("=")
        lines.append(f"{name},sha256={digest},{len(files[name])}")
    return files | {record: "\n".join(lines).encode()}
