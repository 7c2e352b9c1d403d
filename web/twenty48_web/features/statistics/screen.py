"""Statistics."""

from datetime import date

from twenty48.play import overview
from twenty48.play.game import Game
from twenty48.play.modes import CATEGORIES, parse_slot
from twenty48.play.overview import rungs_of
from twenty48.records.replays import PastGame
from twenty48.rules.recording import Recording, decode, header_of
from twenty48.rules.rulesets import BIG_BOARDS
from twenty48.sharing.links import MOST_REPLAY_FILE_BYTES, ToStatistics, read_replay_file
from twenty48_web.features.statistics.view import CHOOSE_CATEGORY, GameRow, StatisticsModel, statistics_screen
from twenty48_web.markup.actions import FILE_PICKED, Action, Choice
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.screen import Screen, Shell
from twenty48_web.shell.sharing import found

_REPLAY_IN_HAND = Choice("replay_in_hand", str)
_REPLAY_KEPT = Choice("replay_kept", str)
"""Its value is a category, for the best game, or the id of a recent one."""


class StatisticsScreen(Screen):
    def __init__(self, shell: Shell, category: str) -> None:
        super().__init__(shell)
        self._category = category
        self.on_choice(CHOOSE_CATEGORY, self._choose)
        self.on_choice(_REPLAY_IN_HAND, self._replay_in_hand)
        self.on_choice(_REPLAY_KEPT, self._replay_kept)
        self.on(FILE_PICKED, lambda: shell.tasks.spawn(self._open_file()))

    def view(self) -> View:
        profile, chosen = self.profile, self._category
        shown = [chosen] if chosen else CATEGORIES
        in_hand = [game for game in profile.games.all() if game.is_under_way and game.position.moves]
        best = filter(None, map(profile.replays.best, shown))
        recent = [game for game in profile.replays.recent() if game.category in shown]
        unplayed = [board for board in BIG_BOARDS if board != chosen and not profile.bests(board).tile]
        model = StatisticsModel(
            chosen,
            tuple(category for category in CATEGORIES if category not in unplayed),
            overview.category_statistics(profile, chosen) if chosen else overview.overall_statistics(profile),
            ladder=rungs_of(profile, chosen, date.fromtimestamp) if chosen else None,
            in_hand=tuple(_row_in_hand(game) for game in in_hand if game.slot.category in shown),
            best=tuple(_past_row(game, _REPLAY_KEPT(game.category)) for game in best),
            recent=tuple(_past_row(game, _REPLAY_KEPT(game.id)) for game in recent),
        )
        return view(statistics_screen, model)

    def _choose(self, category: str) -> None:
        self._category = category
        self.shell.router.correct(ToStatistics(category))

    def _replay_in_hand(self, slot_key: str) -> None:
        game = self.profile.games.load(parse_slot(slot_key))
        self._replay(self.profile.games.recording(game) if game else None)

    def _replay_kept(self, name: str) -> None:
        replays = self.profile.replays
        game = next((game for game in replays.recent() if game.id == name), None) or replays.best(name)
        self._replay(decode(game.code) if game else None)

    async def _open_file(self) -> None:
        self._replay(read_replay_file(await self.shell.browser.files.picked(MOST_REPLAY_FILE_BYTES)))

    def _replay(self, recording: Recording | None) -> None:
        self.shell.sharing.replay(found(recording))


def _row_in_hand(game: Game) -> GameRow:
    slot, (cells, score, _moves) = game.slot, game.position
    return GameRow(_REPLAY_IN_HAND(slot.key), slot.category, slot.day, game.attempt.hinted, score, max(cells))


def _past_row(game: PastGame, action: Action) -> GameRow:
    # Only daily boards go by UTC.
    day = game.day or date.fromtimestamp(game.at)
    return GameRow(action, game.category, day, header_of(game.code).hinted, game.score, game.tile)
