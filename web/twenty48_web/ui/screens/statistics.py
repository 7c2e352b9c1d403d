"""Statistics, at `#statistics` or `#statistics=classic-4`."""

from twenty48.games.slots import PAGES, parse_slot
from twenty48.play import links
from twenty48.rules.record import Record, decode
from twenty48_web.ui import files
from twenty48_web.ui.page import Page
from twenty48_web.ui.records import found
from twenty48_web.ui.routes import unknown_link
from twenty48_web.ui.screen import Screen
from twenty48_web.views.statistics import statistics_screen
from twenty48_web.views.tree import Tree


class StatisticsScreen(Screen):
    needs_babel = True

    def __init__(self, page: Page, value: str) -> None:
        super().__init__(page, value)
        if value and value not in PAGES:
            raise unknown_link(f"statistics={value}")
        self._chosen = value

    def tree(self) -> Tree:
        return statistics_screen(self.session.profile, self._chosen)

    def on_page(self, name: str) -> None:
        self._chosen = name
        self.page.address.correct(f"statistics={name}" if name else "statistics")
        self.draw()

    def on_replay_in_hand(self, slot_key: str) -> None:
        games = self.session.profile.games
        game = games.load(parse_slot(slot_key))
        self._view(games.record(game) if game else None)

    def on_replay_best(self, page: str) -> None:
        best = self.session.profile.history.best(page)
        self._view(decode(best.code) if best else None)

    def on_replay_recent(self, game_id: str) -> None:
        recent = self.session.profile.history.recent()
        self._view(next((decode(game.code) for game in recent if game.id == game_id), None))

    def on_pick(self, _value: str) -> None:
        files.open_picker()

    def on_replay_file(self, _value: str) -> None:
        self.spawn(self._open_file())

    async def _open_file(self) -> None:
        self._view(links.read_replay_file(await files.picked_file(links.MOST_REPLAY_FILE_BYTES)))

    def _view(self, record: Record | None) -> None:
        self.page.address.go(self.page.records.fragment("replay", found(record)))
