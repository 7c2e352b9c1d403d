"""New games, and which game in hand makes room for one."""

from datetime import date

from twenty48.play import overview
from twenty48.play.game import Attempt, Game
from twenty48.play.host import Host
from twenty48.play.profile import Profile
from twenty48.play.slots import Slot
from twenty48.rules.history import History
from twenty48.rules.position import Setup, parse_board


def deal(host: Host, profile: Profile, slot: Slot) -> Game:
    setup = slot.setup or Setup(*parse_board(slot.name), host.random())
    history = History(setup)
    attempt = Attempt(biggest=max(history.first.cells), best_before=overview.best_score(profile, slot) or 0)
    return Game(host.new_id(), slot, history, attempt)


def games_in_the_way(others: list[Game], today: date) -> list[Game]:
    """Those of a mode's other games that have to go, so that one more can be kept. Today's never does."""
    if not others:
        return []
    excess = max(0, len(others) + 1 - others[0].slot.mode.kept)
    return sorted((game for game in others if game.slot.day != today), key=_worth)[:excess]


def goes_only_if_agreed(game: Game) -> bool:
    return not game.is_over and game.moves_played >= game.slot.mode.asks_from


def _worth(game: Game) -> tuple[bool, bool, int, int]:
    """Games hardly begun go first, then the oldest finished ones, then the least played."""
    moves = 0 if game.is_over else game.moves_played
    return goes_only_if_agreed(game), game.is_over, moves, game.attempt.played_at
