"""What a move, a game's end and a start cost a veteran, against a new profile. From the project's root:

    python -m benchmarks.saves

The veteran has 50,000 games in the ledger, ten years of daily boards and a 100,000-move game in hand.
Imports of ever larger backups are compared with each other.
"""

import platform
import sys
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from random import Random
from statistics import median
from time import perf_counter

from tests.vectors import DAILY_PAST_4096, GAMES, GOAL_THEN_LOST, MARATHON, Vector
from twenty48.backup.file import export_backup, read_backup
from twenty48.backup.merge import merge_backup
from twenty48.daily.calendar import FIRST_DAY, day_of
from twenty48.daily.days import BestAttempt, Day
from twenty48.play.events import Ask, Command, Question
from twenty48.play.modes import board_slot, daily_slot, seeded_slot
from twenty48.play.profile import Host
from twenty48.play.session import Session
from twenty48.records.ledger import CATEGORY_NUMBERS, Result
from twenty48.records.replays import MOST_RECENT_GAMES, RECENT, PastGame
from twenty48.rules.position import legal_moves, try_move
from twenty48.rules.position_code import format_position
from twenty48.rules.recording import encode
from twenty48.storage.entries import Trouble
from twenty48.storage.store import MemoryStore

Texts = dict[str, str]

TODAY = date(2036, 9, 30)
"""The last of the ten years' days. Set a category's clock to it to see the whole streak."""
MOST_RATIO = 1.5
LEDGER_GAMES = 50_000
MOST_BYTES = 5_000_000
"""The smallest store that a browser gives, if it counts two bytes for each letter."""

_NOW = datetime(TODAY.year, TODAY.month, TODAY.day, 12, tzinfo=UTC).timestamp()
_SLOT = board_slot(MARATHON.setup.board)
_BROWSER_PREFIX = "twenty48:/twenty48/:"
_TIMED_MOVES = 512
"""As many as a chunk holds, so that the cost of sealing one is included."""
_ROUNDS = 41
_LINKED_GAMES = (100, 200, 400, 1600)
_IMPORT_ROUNDS = 7


def new_profile() -> Texts:
    """The keys and texts of a profile that holds a game about to end, and 100 moves of the long game."""
    texts: Texts = {}
    _play(texts, GOAL_THEN_LOST, len(GOAL_THEN_LOST.moves) - 2)
    _play(texts, MARATHON, 100)
    return texts


def veteran_profile(moves: int = len(MARATHON.moves)) -> Texts:
    """The keys and texts of a profile with the long game in hand, ten years of crowns and a full history."""
    texts: Texts = {}
    for game in GAMES.values():
        if game is not MARATHON:
            _play(texts, game, len(game.moves))
    _add_ten_years(_session(texts))
    _play(texts, GOAL_THEN_LOST, len(GOAL_THEN_LOST.moves) - 2, "again")
    _play(texts, MARATHON, moves)
    return texts


def stored_bytes(texts: Texts) -> int:
    """As a browser counts them: keys and texts in UTF-16."""
    return sum(len((_BROWSER_PREFIX + key + text).encode("utf-16-le")) for key, text in texts.items())


def _session(texts: Texts, random: Callable[[], int] = lambda: 0) -> Session:
    return Session(Host(MemoryStore(texts), lambda: _NOW, random, _fail))


def _fail(trouble: Trouble) -> None:
    raise RuntimeError(trouble)


def _play(texts: Texts, game: Vector, moves: int, salt: str = "") -> None:
    ids, next_seed = Random(game.name + salt), list[int]()
    session = _session(texts, lambda: next_seed.pop() if next_seed else ids.getrandbits(64))
    if day := day_of(game.setup):
        play = session.open(daily_slot(day))
    else:
        session.profile.change_settings(board=game.setup.board)
        play = session.open(board_slot(game.setup.board))
        next_seed.append(game.setup.seed)
    play.agree(Question(Ask.GIVE_UP, play.game))
    for letter in game.moves[:moves]:
        play.handle(Command(letter))


def _add_ten_years(session: Session) -> None:
    """Credited without being played, which would take minutes: each game scores as a good daily one does."""
    profile, good = session.profile, DAILY_PAST_4096
    days = [FIRST_DAY + timedelta(number) for number in range((TODAY - FIRST_DAY).days + 1)]
    best = BestAttempt(good.score, len(good.moves), format_position(good.cells), 1)
    for day in days:
        profile.days.add(day, Day(True, 3, best, ("ffffff",)))
    random, categories = Random(0), list(CATEGORY_NUMBERS.values())
    for number in range(LEDGER_GAMES):
        row = Result(random.getrandbits(48), number, good.score, 13, len(good.moves), 1800, finished=1)
        profile.ledger.add(row._replace(category=random.choice(categories)))
    code = encode(good.recording)
    games = [
        PastGame(at, f"{at:016x}", at, "daily", good.score, 4096, code) for at in range(MOST_RECENT_GAMES)
    ]
    profile.write(RECENT, games)


def _time_a_move(texts: Texts) -> float:
    play = _session(texts).open(_SLOT)
    done = play.game.position.moves
    commands = [Command(letter) for letter in MARATHON.moves[done : done + _TIMED_MOVES]]
    began = perf_counter()
    for command in commands:
        play.handle(command)
    return (perf_counter() - began) / _TIMED_MOVES


def _time_an_end(texts: Texts) -> float:
    """The last move of a game, with nothing of the records read yet."""
    play = _session(texts).open(board_slot(GOAL_THEN_LOST.setup.board))
    play.handle(Command(GOAL_THEN_LOST.moves[-2]))
    began = perf_counter()
    play.handle(Command(GOAL_THEN_LOST.moves[-1]))
    spent = perf_counter() - began
    assert play.ending
    return spent


def _time_a_start(texts: Texts) -> float:
    """A new session, what Home shows, and the game in hand."""
    began = perf_counter()
    session = _session(texts)
    profile, today = session.profile, session.host.today
    slot = board_slot(profile.settings.board)
    _home = (
        profile.games.load(slot),
        profile.games.load(daily_slot(today)),
        profile.days.is_crowned(today),
        profile.days.on(today),
        profile.days.crowns().streak(today),
    )
    _best = session.open(slot).best
    return perf_counter() - began


def _backup_with_linked_games(count: int) -> bytes:
    ids = Random(count)
    session = _session({}, lambda: ids.getrandbits(64))
    for seed in range(count):
        game = session.open(seeded_slot(MARATHON.setup._replace(seed=seed))).game
        letter = legal_moves(game.setup, game.position.cells)[0]
        position = try_move(game.setup, game.position, letter)
        assert position
        session.profile.games.save(game.moved(letter, position))
    return export_backup(session.profile).encode()


def _time_an_import(data: bytes) -> float:
    session = _session({})
    began = perf_counter()
    backup = read_backup(data)
    merge_backup(session.profile, backup, replace_games=False)
    return perf_counter() - began


def _report_imports() -> float:
    """Returns the highest cost of a game, against that in the smallest backup."""
    backups = list(map(_backup_with_linked_games, _LINKED_GAMES))
    rounds = [list(map(_time_an_import, backups)) for _ in range(_IMPORT_ROUNDS)]
    costs = [median(times) for times in zip(*rounds, strict=True)]
    for_each_game = [cost / count for cost, count in zip(costs, _LINKED_GAMES, strict=True)]
    ratios = [cost / for_each_game[0] for cost in for_each_game]
    for count, cost, ratio in zip(_LINKED_GAMES, costs, ratios, strict=True):
        print(f"An import of {count:5,} linked games: {cost * 1000:5.0f} ms, ratio for each game {ratio:.2f}")
    return max(ratios)


def _compare(timer: Callable[[Texts], float], new: Texts, veteran: Texts) -> tuple[float, float, float]:
    """Medians of both costs and of their ratio. Taking turns keeps a busy machine from favouring either."""
    rounds = [(timer(dict(new)), timer(dict(veteran))) for _ in range(_ROUNDS)]
    ratio = median(veteran_cost / new_cost for new_cost, veteran_cost in rounds)
    return median(cost for cost, _ in rounds), median(cost for _, cost in rounds), ratio


def main() -> int:
    new, before_the_last_moves = new_profile(), veteran_profile(len(MARATHON.moves) - _TIMED_MOVES)
    veteran = dict(before_the_last_moves)
    _time_a_move(veteran)
    rows = {
        "move": _compare(_time_a_move, new, before_the_last_moves),
        "end": _compare(_time_an_end, new, veteran),
        "start": _compare(_time_a_start, new, veteran),
    }
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}, in memory")
    print(f"{'':6}{'new':>10}{'veteran':>10}{'ratio':>7}  (at most {MOST_RATIO})")
    for name, (new_cost, veteran_cost, ratio) in rows.items():
        print(f"{name:6}{new_cost * 1e6:7.0f} µs{veteran_cost * 1e6:7.0f} µs{ratio:7.2f}")
    size, exported = stored_bytes(veteran), export_backup(_session(veteran).profile)
    print(f"The veteran's {len(veteran)} entries take {size:,} bytes as UTF-16 (under {MOST_BYTES:,}).")
    print(f"Its backup takes {len(exported.encode()):,} bytes.")
    ratios = [_report_imports(), *(ratio for *_, ratio in rows.values())]
    return int(size >= MOST_BYTES or max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
