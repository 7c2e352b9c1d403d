"""A walk through every screen and dialog. It goes by actions, not labels, so it works in any language."""

from functools import cache
from itertools import count
from pathlib import Path

from tests.browser import playing
from tests.browser.harness import START_TIMEOUT_MS
from tests.coach import players
from tests.engine.learning import a_moment
from tests.vectors import DAILY_PAST_4096, GOAL_ON_LAST_MOVE, GOAL_THEN_LOST, quick_daily, replay_fragment
from twenty48.backup.file import export_backup
from twenty48.coach.steps import finish
from twenty48.lab.course import solution, starting_bot
from twenty48.learn.course import COURSE, Course, Lesson
from twenty48.learn.moments import keep_moment
from twenty48.learn.progress import write_reports
from twenty48.play.events import Command
from twenty48.play.modes import board_slot, seeded_slot
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.rules.position import parse_setup
from twenty48.rules.recording import Recording, encode
from twenty48.storage.store import MemoryStore

MISFITS = (Path(__file__).parent / "misfits.js").read_text(encoding="utf-8")
SHORT_GAME = Recording(GOAL_THEN_LOST.setup, GOAL_THEN_LOST.moves[:24], undos=1, hinted=True)
CARELESS_GAME, _ = players.play(parse_setup("classic-4-77"), players.random_player(1), most_moves=50)

# One call, since the tour is taken in every language.
_FOLLOW_HINTS = """() => {
    const find = selector => document.querySelector(selector);
    const keys = {L: "ArrowLeft", U: "ArrowUp", R: "ArrowRight", D: "ArrowDown"};
    for (let move = 0; move < 200 && !find(".remark.good"); move++) {
        if (find(".remark.bad")) find("[data-action=new_game]").click();
        find("[data-action=hint]").click();
        const key = keys[find("[data-move]").dataset.move];
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, code: key, bubbles: true}));
    }
}"""


def _session(seed):
    seeds = count(seed)
    session = Session(Host(MemoryStore(), playing.CHRISTMAS_NOON.timestamp, lambda: next(seeds), print))
    play = session.open(board_slot("classic-4"))
    for move in "LDRD" * 12:
        play.handle(Command(move))
    return session


@cache
def seasoned_storage():
    """A profile with something on every screen: a game in hand, crowns, achievements and history."""
    session = _session(1)
    for game in (DAILY_PAST_4096, quick_daily("2026-12-22"), quick_daily("2026-10-01")):
        play = session.open(seeded_slot(game.setup))
        for move in game.moves:
            play.handle(Command(move))
    session.profile.change_settings(arrows=True)
    session.profile.write(COURSE, Course({Lesson.CORNER: 2}))
    finish(write_reports(session.profile))
    keep_moment(session.profile, a_moment())
    return session.host.store.texts


@cache
def clashing_backup():
    return export_backup(_session(1000).profile)


def act(page, action, value=None):
    """Uses the control in the open dialog if it has one, else the screen's."""
    selector = f"[data-action={action}]" + (f"[data-value='{value}']" if value else "")
    find = "s => document.querySelector('dialog ' + s) ?? document.querySelector(s)"
    page.evaluate(f"s => ({find})(s).click()", selector)


def visit(page, fragment, landmark):
    playing.visit(page, fragment)
    page.wait_for_selector(landmark, state="attached")


def open_tour(visitor, **options):
    page = visitor.open(
        now=playing.CHRISTMAS_NOON, storage=seasoned_storage(), reduced_motion="reduce", **options
    )
    page.wait_for_function("() => document.querySelector('.countdown').textContent")
    return page


def choose_language(page, code):
    visit(page, "", ".home")
    act(page, "languages")
    act(page, "choose_language", code)
    page.wait_for_selector(f"html[lang='{code}']", state="attached")


def tour(page):
    """Yields the name of each screen and dialog while it shows. It can be taken again on the same page."""
    for part in PARTS:
        yield from part(page)


def _home(page):
    visit(page, "", ".home")
    yield "home"
    for action in ("languages", "play"):
        act(page, action)
        yield f"{action} dialog"
        act(page, "close")
    act(page, "choose_board", "cascade-4")
    visit(page, "daily=2026-01-01", ".banner")
    yield "home after a bad link"


def _games(page):
    visit(page, "play=cascade-4", "#board")
    yield "cascade"
    visit(page, "play=classic-4", "#board")
    yield "game"
    act(page, "hint")
    yield "hint dialog"
    act(page, "close")
    start_afresh(page, GOAL_THEN_LOST)
    act(page, "hint")
    page.wait_for_selector(".move-arrow", state="attached")
    yield "hint"


def _goal_and_undos(page):
    start_afresh(page, GOAL_THEN_LOST)
    goal_at = GOAL_THEN_LOST.first_made[512]
    playing.play(page, GOAL_THEN_LOST.moves[:goal_at])
    yield "goal dialog"
    act(page, "close")
    playing.play(page, "ZZZ")
    act(page, "undo")
    yield "extra undo dialog"
    act(page, "take_break")
    page.wait_for_selector("dialog .timer")
    yield "strategy card"
    page.keyboard.press("Escape")


def _endings(page):
    start_afresh(page, GOAL_ON_LAST_MOVE)
    playing.play(page, GOAL_ON_LAST_MOVE.moves)
    yield "end dialog"
    visit(page, "daily=2026-12-25", "dialog[open]")
    yield "daily end dialog"


def start_afresh(page, game):
    visit(page, f"game={game.setup.name}", "#board")
    act(page, "new_game")
    if page.locator("dialog[open]").count():
        act(page, "agree")


def _sheets(page):
    for fragment, landmark in (
        ("calendar", ".month"),
        ("achievements", ".achievements"),
        ("statistics", ".games"),
        ("statistics=daily", ".bars"),
        ("help", ".keys"),
    ):
        visit(page, fragment, landmark)
        yield fragment
    visit(page, "calendar", ".month")
    act(page, "day", "2026-12-25")
    yield "day dialog"
    act(page, "close")


def _learning(page):
    visit(page, "learn", ".habits")
    yield "learn"
    visit(page, "lesson=corner", "#board")
    act(page, "choose_step", "0")
    yield "lesson's example"
    act(page, "choose_step", "1")
    playing.play(page, "U")
    yield "drill with a broken habit"
    act(page, "choose_step", "3")
    page.evaluate(_FOLLOW_HINTS)
    act(page, "go_on")
    yield "lesson done dialog"
    visit(page, "lesson=row", "#board")
    act(page, "choose_step", "1")
    yield "drill"
    visit(page, "moments", "#board")
    yield "your moments"


def _settings(page):
    visit(page, "settings", ".switches")
    yield "settings"
    act(page, "ask_to_erase")
    yield "erase dialog"
    act(page, "close")
    act(page, "paste")
    yield "paste dialog"
    page.evaluate("text => { document.getElementById('pasted').value = text; }", clashing_backup())
    act(page, "agree")
    yield "backup contents dialog"
    act(page, "agree")
    yield "backup clash dialog"
    act(page, "close")


def _replays(page):
    visit(page, replay_fragment(quick_daily("2026-12-21").recording), "dialog[open]")
    yield "spoiler dialog"
    visit(page, replay_fragment(SHORT_GAME), "#slider")
    yield "replay"
    visit(page, f"review={encode(CARELESS_GAME)}", "#story")
    yield "review"
    act(page, "show_answer")
    act(page, "fold")
    yield "review with its answer and every move"
    visit(page, "watch", "#board")
    act(page, "toggle")
    yield "watch"


def _sandbox(page):
    visit(page, "position=0000001102328652", ".sandbox.playing")
    yield "sandbox"
    act(page, "edit")
    act(page, "clear")
    for power in range(1, 12):
        act(page, "put_tile", 2**power)
    yield "sandbox editor"
    act(page, "ask_for_board")
    yield "sandbox boards dialog"
    act(page, "choose_board", "classic-6")
    act(page, "edit")
    act(page, "list_boards")
    yield "sandbox list dialog"
    act(page, "close")


def _lab(page):
    visit(page, "lab", "#code")
    yield "lab"
    page.fill("#code", starting_bot(1).code + "\n")  # So that the list of bots has one.
    for action in ("hint", "bots"):
        act(page, action)
        yield f"lab's {action} dialog"
        act(page, "close")
    if not page.locator("#lab-mean").count():  # The lab keeps its results for a later tour.
        for code in starting_bot(1).code, solution(1).code:
            page.fill("#code", code)
            act(page, "test")
            page.wait_for_selector("#lab-mean", timeout=START_TIMEOUT_MS)
        page.fill("#code", "def choose(cells, legal):\n    print('1 ' * 1500)\n    return leagl\n")
        act(page, "run")
        page.wait_for_selector(".lab [role=alert]")
    yield "lab with results and a mistake"


PARTS = (_home, _games, _goal_and_undos, _endings, _sheets, _learning, _settings, _replays, _sandbox, _lab)
"""Each can also be taken alone."""
