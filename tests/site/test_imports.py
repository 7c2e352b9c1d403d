"""Which modules the build puts in the archive of a start."""

import pytest

from twenty48_web.build.files import SiteError
from twenty48_web.build.imports import start_sources, stdlib_imports
from twenty48_web.build.runtime import game_sources

MAIN = "twenty48_web/app/main.py"
ROUTES = "twenty48_web/app/routes.py"


def test_a_start_takes_what_it_may_import_with_its_packages_and_their_data():
    needed = {
        MAIN: b"def start():\n    from a import b",
        "a/__init__.py": b"",
        "a/b.py": b"",
        "a/b.json": b"",
    }
    others = {"a/unused.py": b"", "c/__init__.py": b"", "c/c.json": b""}
    assert start_sources(needed | others) == needed


def test_a_start_leaves_what_routes_and_coroutines_import_on_use_and_what_is_only_a_type():
    routes = b"if TYPE_CHECKING:\n    import a\ndef screen_for():\n    import b"
    needed = {MAIN: b"import twenty48_web.app.routes\nasync def hint():\n    import c", ROUTES: routes}
    assert start_sources(needed | {"a.py": b"", "b.py": b"", "c.py": b""}) == needed


def test_the_games_start_has_no_other_screen_and_no_search():
    sources = game_sources()
    later = sources.keys() - start_sources(sources).keys()
    screens = {
        f"twenty48_web/features/{name}/screen.py" for name in ("daily", "replay", "review", "settings")
    }
    assert later >= screens | {"twenty48/coach/search.py"}


def test_imports_inside_functions_keep_their_modules_in_the_library():
    source = b"import twenty48\ndef later():\n    from urllib import parse\n    import bisect\n"
    assert stdlib_imports({"screen.py": source}) == {"urllib", "urllib.parse", "bisect"}


def test_a_syntax_error_is_located():
    with pytest.raises(SiteError, match=r"screen\.py, line 2"):
        stdlib_imports({"screen.py": b"\ndef (:\n"})
