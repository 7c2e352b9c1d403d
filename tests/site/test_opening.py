"""The opening's script on MicroPython, and the formats that the page uses before Babel."""

import json
import shutil
import subprocess
from datetime import date

from tests.vectors import DATA, GAMES, MARATHON
from twenty48.i18n.babel_formats import BabelFormats
from twenty48.i18n.formats import formats_without_babel
from twenty48.i18n.languages import LANGUAGES
from twenty48_web.build.opening import MICROPYTHON, opening_script
from twenty48_web.build.runtime import game_sources
from twenty48_web.build.tools import node_modules
from twenty48_web.build.translations import formats_table

RUN = """
import { json } from "node:stream/consumers";
const { module, script } = await json(process.stdin);
Object.assign(globalThis, { document: {}, twenty48: {} });
const python = await (await import(module)).loadMicroPython({ heapsize: 64_000_000 });
try { python.runPython(script); } catch (error) { console.log(JSON.stringify(error.message)); }
"""
PLAY = """
def end_of(name, moves):
    setup = parse_setup(name)
    position = first = start(setup)
    for move in moves:
        position = trace(setup, position, move).position
    return first.cells, position.cells, position.score, is_over(setup, position.cells)
"""


def on_micropython(code: str, cases: object) -> object:
    """What `code`, which follows the opening's script and finds `cases` defined, prints as JSON."""
    script = f"{opening_script(game_sources())}\ncases = json.loads({json.dumps(cases)!r})\n{code}"
    job = json.dumps(
        {"module": (node_modules() / MICROPYTHON / "micropython.mjs").as_uri(), "script": script}
    )
    command = [shutil.which("node"), "--input-type=module", "--eval", RUN]
    return json.loads(subprocess.run(command, input=job, text=True, capture_output=True, check=True).stdout)


def test_micropython_gives_the_known_slides():
    slides = [json.loads(line) for line in (DATA / "slides.jsonl").read_text("utf-8").splitlines()]
    code = "print(json.dumps([slide(RULE_SETS[r], n, tuple(cells), move) for r, n, cells, move in cases]))"
    cases = [[each[name] for name in ("rules", "size", "cells", "move")] for each in slides]
    assert on_micropython(code, cases) == [[each["after"], each["points"]] for each in slides]


def test_micropython_plays_the_known_games():
    games = [game for game in GAMES.values() if len(game.moves) < len(MARATHON.moves)]
    code = PLAY + "print(json.dumps([end_of(*case) for case in cases]))"
    ends = on_micropython(code, [(game.setup.name, game.moves) for game in games])
    assert ends == [[list(game.start), list(game.cells), game.score, game.over] for game in games]


def test_short_dates_and_numbers_do_not_change_when_babel_comes():
    days = [date(2026, 10, 1), date(2027, 2, 28), date(2028, 5, 3), date(2026, 12, 25)]
    for code in LANGUAGES:
        table = json.loads(json.dumps(formats_table(code)))
        for region in ("", "CH", "GB", "IN", "CA", "PT", "EG", "HK", "419"):
            early, babel = formats_without_babel(table, region), BabelFormats(code, region)
            assert list(map(early.short_day, days)) == list(map(babel.short_day, days)), (code, region)
            assert early.pattern == babel.pattern, (code, region)
