"""The whole page wired to fakes, so that its logic can be tested without a browser."""

import asyncio
import json
from importlib.resources import files
from random import Random
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock, create_autospec

from tests.engine.support import FaultyStore, instant
from twenty48.errors import Twenty48Error
from twenty48.lab.worker import Worker
from twenty48_web.app.main import wire
from twenty48_web.browser.ads import Ads
from twenty48_web.browser.device import Device, Speaker
from twenty48_web.browser.sharing import Files, Outcome
from twenty48_web.browser.site import About, Site
from twenty48_web.browser.tab import AppState, Tab
from twenty48_web.components.board.live import BoardView
from twenty48_web.markup.actions import FOLLOW_LINK, MOVE, Action

WEIGHTS = files("twenty48.coach") / "weights"


def nodes(tree):
    if isinstance(tree, list):
        yield tree
        for child in tree[2:]:
            yield from nodes(child)


def words(tree):
    if tree is None or isinstance(tree, str):
        return tree or ""
    return " ".join(filter(None, map(words, tree[2:])))


class FakeHistory:
    """As in a browser, it keeps 50 entries, and tells of a step only after the code that asked has run."""

    def __init__(self, fragment=""):
        self.entries, self.index, self.has_left = [([], fragment)], 0, False

    state = property(lambda self: self.entries[self.index][0])
    fragment = property(lambda self: self.entries[self.index][1])

    def url(self, fragment):
        return f"https://example.org/twenty48/#{fragment}"

    def write(self, state, fragment, *, is_new):
        if is_new:
            self.entries = [*self.entries[: self.index + 1], None][-50:]
            self.index = len(self.entries) - 1
        self.entries[self.index] = (list(state), fragment)

    def step(self, count):
        asyncio.get_event_loop().call_soon(self._arrive, count)

    def follow_link(self, fragment):
        self.write([], fragment, is_new=True)
        self._on_arrival()

    def listen(self, on_arrival):
        self._on_arrival = on_arrival

    def _arrive(self, count):
        self.has_left = self.index + count < 0
        if 0 <= self.index + count < len(self.entries):
            self.index += count
            self._on_arrival()


class FakeSurface:
    """Stands for the display, the dialog and the toast area, each of which shows one tree at a time."""

    def __init__(self):
        self.tree, self.spoken, self.typed = None, [], ""
        self.board = create_autospec(BoardView, instance=True)

    def show(self, tree, *, afresh=False):
        self.tree = tree

    draw = update = show
    in_front = property(lambda self: self)

    def hide(self):
        self.tree = None

    def speak(self, said):
        self.spoken.append(said)

    def text_entered(self):
        return self.typed

    def focus_selectors(self):
        return []

    def refocus(self, *_selectors):
        pass

    begin_at_the_top = bring_into_view = focus_board = select_text = reveal = listen = refocus


class FakeWebStore:
    def __init__(self, store):
        self.get, self.set, self.delete, self.keys = store.get, store.set, store.delete, store.keys
        self.notes = {}
        self.note, self.read_note = self.notes.__setitem__, self.notes.get
        self.announce_replacement, self.was_replaced = Mock(), Mock(return_value=False)

    def drop_notes(self, prefix, *, but=frozenset()):
        for name in [name for name in self.notes if name.startswith(prefix)]:
            if name.removeprefix(prefix) not in but:
                del self.notes[name]


class FakeShareSheet:
    def __init__(self):
        self.outcome, self.shared, self.copied = Outcome.DONE, [], []

    async def share(self, text, url):
        self.shared.append(f"{text} {url}")
        return self.outcome

    async def copy(self, text):
        self.copied.append(text)
        return self.outcome


class FakeLab:
    """The real worker runs in this process, with no sandbox around it."""

    def __init__(self):
        self.is_loaded, self.is_online, self.is_supported = False, True, True
        self.code, self.marked, self.games_begun = None, 0, 0
        self._events = []
        self._worker = Worker(self._events.append, lambda _seconds: None)
        self.stop = self.reveal = Mock()
        self.picked_name = Mock(return_value="picked.py")

    async def load(self):
        if not self.is_online:
            raise Twenty48Error("That could not be loaded. Check your connection and try again.")
        self.is_loaded = True

    def open(self, code, _most_letters, _words):
        self.code = code

    def mark(self, line):
        self.marked = line

    async def begin(self, code, seed):
        self.games_begun += 1
        self._request = json.dumps({"code": code, "seed": seed})
        return self.is_supported

    async def take(self):
        await asyncio.sleep(0)
        self._events.clear()
        self._worker.take(self._request)
        self._request = ""
        return self._events[:-1]


class FakePage:
    """A tab. Those on one `store` are tabs of one browser."""

    def __init__(
        self,
        fragment="",
        store=None,
        *,
        luck=0,
        now="2026-12-25T12:00Z",
        opening=None,
        prompts_to_persist=False,
    ):
        self.now = instant(now)
        self.store = store or FaultyStore()
        self.downloads = {each.name: each.read_bytes for each in WEIGHTS.iterdir()}
        random = Random(luck)
        weight_urls = {name: name for name in self.downloads}
        site = Site(
            "Twenty48", {}, weight_urls, About("1.2.3"), None, "", "en", None, [[[], (",", 3, 3), []]]
        )
        self.browser = SimpleNamespace(
            site=site,
            clock=lambda: self.now,
            random=lambda: random.getrandbits(64),
            download=self._download,
            store=FakeWebStore(self.store),
            tab_store=FakeWebStore(FaultyStore()),
            display=FakeSurface(),
            dialog=FakeSurface(),
            toast_area=FakeSurface(),
            history=FakeHistory(fragment),
            tab=_fake(Tab, app=AppState(False, False, False), is_hidden=False),
            device=_fake(
                Device,
                language_tags=[],
                is_installed=False,
                is_iphone_or_ipad=False,
                clears_idle_storage=False,
                can_vibrate=True,
                prompts_to_persist=prompts_to_persist,
                keyboard_layout=AsyncMock(return_value={}),
            ),
            speaker=_fake(Speaker),
            files=_fake(Files),
            share_sheet=FakeShareSheet(),
            lab=FakeLab(),
            ads=_fake(Ads, may_come=False),
        )
        stage = wire(self.browser, opening or {})
        self.stage, self.profile, self.history = stage, stage.shell.session.profile, self.browser.history
        self.settle()

    screen = property(lambda self: words(self.browser.display.tree))
    dialog = property(lambda self: words(self.browser.dialog.tree))
    toast = property(lambda self: next(map(words, self.browser.toast_area.tree or []), ""))

    def tap(self, label):
        """Uses the first control in front whose name starts with `label`."""
        for tag, attributes, *children in nodes(self.browser.dialog.tree or self.browser.display.tree):
            name = attributes.get("aria-label") or words([tag, attributes, *children])
            if tag in ("a", "button") and name.startswith(label):
                if tag == "a":
                    return self.do(FOLLOW_LINK(attributes["href"]))
                return self.do(Action(attributes["data-action"], attributes.get("data-value")))
        raise AssertionError(f"no control “{label}” in: {self.dialog or self.screen}")

    def do(self, *actions):
        for action in actions:
            self.stage.perform(action)
            self.settle()

    def swipe(self, moves):
        self.do(*map(MOVE, moves))

    def visit(self, fragment):
        self.history.follow_link(fragment)
        self.settle()

    def step(self, count):
        """Back, or Forward."""
        self.history.step(count)
        self.settle()

    def refresh(self):
        """What the clock's tick and another tab's save lead to."""
        self.stage.refresh()
        self.settle()

    def settle(self):
        """Runs all that is due now, and nothing that waits for a timer."""
        for _turn in range(8):
            asyncio.get_event_loop().run_until_complete(asyncio.sleep(0))

    def wait_until(self, condition):
        async def waiting():
            while not condition():
                await asyncio.sleep(0.003)

        asyncio.get_event_loop().run_until_complete(asyncio.wait_for(waiting(), 120))

    async def _download(self, url):
        return self.downloads[url]()


def _fake(adapter, **properties):
    fake = create_autospec(adapter, instance=True)
    fake.configure_mock(**properties)
    return fake
