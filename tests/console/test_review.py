"""`twenty48 review`, and the reasons of `twenty48 hint`."""

import json
from functools import cache

import pytest

from tests.coach.players import cells_of, spoilt_game
from tests.console.player import Player
from twenty48.play.links import ToReplay, format_link
from twenty48.rules.game import parse_setup
from twenty48.rules.record import Record


@cache
def spoilt() -> tuple[Record, int]:
    games = (spoilt_game(parse_setup(f"classic-4-{seed}"), 80, 100) for seed in range(20))
    return next(filter(None, games))


def test_json_names_the_turning_point_of_moves_or_of_a_link(player: Player) -> None:
    record, lift = spoilt()
    printed = player.output("review", "--json", "--seed", str(record.setup.seed), record.moves)
    answer = json.loads(printed)
    assert 0 < answer.pop("accuracy") < 1
    assert answer == {"turning_point": {"move": lift, "habit": "corner"}}
    assert (
        player.output("review", f"https://example.org/#{format_link(ToReplay(record))}", "--json") == printed
    )


def test_a_game_without_a_slip_has_no_turning_point(player: Player) -> None:
    assert json.loads(player.output("review", "--json", "")) == {"accuracy": 1, "turning_point": None}


def test_the_story_comes_with_the_boards_before_and_after_both_moves(player: Player) -> None:
    record, lift = spoilt()
    printed = player.output("review", "--seed", str(record.setup.seed), record.moves)
    assert f"at move {lift} and never got" in printed
    assert printed.index("Played: ") < printed.index("Best move: ") < printed.index("Accuracy: ")
    assert sum(line.startswith("  ") for line in printed.splitlines()) == 3 * 4


def test_a_bad_move_is_refused_by_its_number(player: Player) -> None:
    assert "Move 2 is “X”" in player.refusal("review", "--seed", "20261225", "LX")


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (". . . . / . . . . / 4 4 2 . / 256 64 16 .", "keeps_corner"),
        ("512 256 64 8 / 16 32 128 64 / 32 64 32 8 / 64 32 128 .", "avoids_end"),
        ("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / . . . .", None),
    ],
)
def test_hint_gives_only_its_four_reason_names(player: Player, picture: str, reason: str | None) -> None:
    answer = json.loads(player.output("hint", ",".join(map(str, cells_of(picture)))))
    assert list(answer) == ["move", "ratings", "reason"]
    assert answer["reason"] == reason
