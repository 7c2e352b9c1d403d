"""The habits, the hint's reasons and the review: `python -m benchmarks.habits [PART...]`."""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice, product
from statistics import mean

from tests.coach.players import (
    Player,
    coach_for,
    coach_player,
    corner_player,
    habit_player,
    play,
    random_player,
    sloppy_player,
    spoilt_game,
)
from twenty48.coach.advice import Advice
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.review import Review, review
from twenty48.coach.steps import finish
from twenty48.rules.board import Cells
from twenty48.rules.position import Position, Setup
from twenty48.rules.recording import Recording
from twenty48.rules.rulesets import BOARDS, CLASSIC

BOARD = "classic-4"
FIRST_SEED = 1_000_000
WHOLE_GAME = 100_000
MOVES_AFTER_SLIP = 30


def setup(game: int, board: str = BOARD) -> Setup:
    return Setup(*BOARDS[board], FIRST_SEED + game)


def has_2048(position: Position) -> bool:
    return max(position.cells) >= 2048


def reviewed(recording: Recording) -> Review:
    return finish(review(coach_for(recording.setup.board), recording))


def measure_table(games: int) -> None:
    def wins(habits: Sequence[Habit]) -> float:
        player = habit_player(BOARD, habits)
        return mean(has_2048(play(setup(game), player, WHOLE_GAME, has_2048)[1][-1]) for game in range(games))

    print(f"A player with only the table makes 2048 in {wins(list(Habit)):.1%} of {games} games", flush=True)
    for dropped in Habit:
        print(
            f"  without {dropped}: {wins([habit for habit in Habit if habit is not dropped]):.1%}", flush=True
        )


def measure_reasons(games: int) -> None:
    def said(hint: Advice) -> str:
        return "equal" if hint.equals else hint.reasons[0].fact.name.lower() if hint.reasons else "none"

    def boards_of(board: str, player: Player) -> Iterator[Cells]:
        for game in count():
            yield from (at.cells for at in play(setup(game, board), player, 500)[1][:-1])

    for board, (_, size) in BOARDS.items():
        most = games * (10 if size <= 4 else 2)
        players = {"coach": coach_player(board), "sloppy": sloppy_player(habit_player(board), 1, 15)}
        hints = Counter(
            said(finish(coach_for(board).advise(cells)))
            for player in players.values()
            for cells in islice(boards_of(board, player), most)
        )
        shares = ", ".join(
            f"{what} {hints[what] / hints.total():.2%}" for what in ("none", "gains_little", "equal")
        )
        print(f"{board}, {hints.total():,} hints: {shares}", flush=True)


def measure_turning_points(games: int) -> None:
    for board in ("classic-3", "classic-4", "cascade-4"):
        players = [corner_player, random_player(1), sloppy_player(habit_player(board), 1, 8)]
        played = (play(setup(game, board), players[game % 3], WHOLE_GAME)[0] for game in range(games // 2))
        points = [point for recording in played if (point := reviewed(recording).turning_point)]
        lacking = sum(not point.is_explained for point in points)
        print(
            f"{board}: {lacking} of {len(points)} turning points in {games // 2} games lack a reason",
            flush=True,
        )


def corner_keeper(seed: int) -> Player:
    """Plays at random, but never lifts the biggest tile needlessly."""
    careless = random_player(seed)

    def player(position: Position, legal: Sequence[str]) -> str:
        lifts = Choice(CLASSIC, 4, position.cells).lifts
        return careless(position, [move for move in legal if move not in lifts])

    return player


def handed_over(begun: Recording, player: Player) -> Recording:
    def both(position: Position, legal: Sequence[str]) -> str:
        return begun.moves[position.moves : position.moves + 1] or player(position, legal)

    return play(begun.setup, both, WHOLE_GAME)[0]


def measure_losses_after_2048(games: int) -> None:
    found: defaultdict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for game in range(games // 4):
        # 2048 comes at about move 950.
        begun, positions = play(setup(game), coach_player(BOARD), random.Random(game).randrange(1000, 1400))
        if has_2048(positions[-1]):
            for name, careless in (("corner kept", corner_keeper(game)), ("random", random_player(game))):
                point = reviewed(handed_over(begun, careless)).turning_point
                found[name].append(
                    (bool(point) and point.number > len(begun.moves), bool(point) and point.is_explained)
                )
    for name, results in found.items():
        late, explained = map(sum, zip(*results, strict=True))
        print(f"{name}: of {len(results)} games, {late} turn in the careless part, {explained} with a reason")


def measure_lifts(games: int) -> None:
    starts = ((game, random.Random(game).randrange(70, 400)) for game in count())
    spoilt = filter(None, (spoilt_game(setup(game), moves, moves + 60) for game, moves in starts))
    points = [(reviewed(recording).turning_point, lift) for recording, lift in islice(spoilt, games // 4)]
    named = mean(
        bool(point) and (point.number, point.habit) == (lift, Habit.CORNER) for point, lift in points
    )
    print(f"A lift that is never mended is named, with its habit, in {named:.0%} of {len(points)} games")


def game_with_slip(game: int, habit: Habit) -> tuple[Recording, int] | None:
    """The coach's game, but for one move that breaks `habit` where the coach's would have kept it."""
    coach, planted, earliest = coach_player(BOARD), [], random.Random(game).randrange(70, 250)

    def player(position: Position, legal: Sequence[str]) -> str:
        best = coach(position, legal)
        if not planted and position.moves >= earliest:
            choice = Choice(CLASSIC, 4, position.cells)
            if habit in choice.kept(best):
                planted.append(position.moves + 1)
                return next(move for move, broken in choice.broken.items() if broken is habit)
        return best

    recording, _ = play(
        setup(game), player, 1000, until=lambda at: planted and at.moves >= planted[0] + MOVES_AFTER_SLIP
    )
    return (recording, planted[0]) if planted else None


def measure_slips(games: int) -> None:
    print("One slip planted in a game of the coach's, however little it costs, is the turning point")
    for habit in Habit:
        planted = islice(filter(None, (game_with_slip(game, habit) for game in count())), games // 8)
        points = [(reviewed(recording).turning_point, number) for recording, number in planted]
        named = [point for point, number in points if point and point.number == number]
        rightly = sum(point.habit is habit for point in named)
        print(
            f"  {habit}: in {len(named)} of {len(points)} games, and with that habit in {rightly}", flush=True
        )


def measure_own_games(games: int) -> None:
    records = [play(setup(game), coach_player(BOARD), WHOLE_GAME)[0] for game in range(max(games // 100, 1))]
    verdicts = list(map(reviewed, records))
    blamed = sum(len(verdict.slips) + bool(verdict.turning_point) for verdict in verdicts)
    moves = sum(len(recording.moves) for recording in records)
    print(f"In {len(records)} whole games of its own, {moves:,} moves, the coach blames {blamed}")


def measure_figure(games: int) -> None:
    players: dict[str, Player] = {
        "habits": habit_player(BOARD),
        "down and left": corner_player,
        "random": random_player(1),
    }
    figures = {}
    for name, player in players.items():
        records = [play(setup(game), player, WHOLE_GAME, has_2048)[0] for game in range(games // 5)]
        verdicts = list(map(reviewed, records))
        figures[name] = [verdict.accuracy for verdict in verdicts]
        points = zip((verdict.turning_point for verdict in verdicts), records, strict=True)
        last = sum(point.number == len(recording.moves) for point, recording in points if point)
        print(f"{name}: mean accuracy {mean(figures[name]):.0%}")
        print(f"  the last move is blamed in {last} of {len(records)} games")
    for better, worse in (("habits", "down and left"), ("down and left", "random")):
        share = mean(first > second for first, second in product(figures[better], figures[worse]))
        print(f"  {better} ranks above {worse} in {share:.1%} of pairs")


PARTS = {
    "table": measure_table,
    "reasons": measure_reasons,
    "turns": measure_turning_points,
    "after-2048": measure_losses_after_2048,
    "lifts": measure_lifts,
    "slips": measure_slips,
    "own": measure_own_games,
    "figure": measure_figure,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default: all")
    parser.add_argument("--games", type=int, default=200, help="for the table; the other parts play fewer")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    for part in options.parts or PARTS:
        PARTS[part](max(options.games, 8))


if __name__ == "__main__":
    main()
