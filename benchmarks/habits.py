"""The habits, the hint's reasons and the review, on Classic 4×4: `python -m benchmarks.habits [PART...]`."""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from itertools import count, groupby, islice, product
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
from twenty48.coach.habits import Choice, Habit
from twenty48.coach.review import Review, review
from twenty48.coach.steps import finish
from twenty48.rules.position import Position, Setup
from twenty48.rules.recording import Recording
from twenty48.rules.rulesets import CLASSIC

BOARD = "classic-4"
FIRST_SEED = 1_000_000
WHOLE_GAME = 100_000
MOVES_AFTER_SLIP = 30


def setup(game: int) -> Setup:
    return Setup(CLASSIC, 4, FIRST_SEED + game)


def has_2048(position: Position) -> bool:
    return max(position.cells) >= 2048


def reviewed(recording: Recording) -> Review:
    return finish(review(coach_for(BOARD), recording))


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
    players = {"the coach": coach_player(BOARD), "a sloppy player": sloppy_player(habit_player(BOARD), 1, 15)}
    for name, player in players.items():
        boards = [
            at.cells for game in range(max(games // 40, 1)) for at in play(setup(game), player, 800)[1][:-1]
        ]
        hints = [finish(coach_for(BOARD).advise(cells)) for cells in boards]
        said = [
            "equal" if hint.equals else hint.reasons[0].fact.name if hint.reasons else "none"
            for hint in hints
        ]
        longest = max(len(list(run)) for _, run in groupby(said))
        print(f"{len(said)} hints in games of {name}; the same reason at most {longest} times in a row")
        print(
            "  " + ", ".join(f"{what.lower()} {n / len(said):.1%}" for what, n in Counter(said).most_common())
        )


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
