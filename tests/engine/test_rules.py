import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.support import seeded
from tests.vectors import CASCADE_WON, DATA, GAMES, Vector
from twenty48 import CASCADE, CLASSIC, Position, Setup, Twenty48Error, replay
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import is_over, is_stuck, parse_setup, start, trace, try_move, walk
from twenty48.rules.rulesets import BOARDS, RuleSet
from twenty48.rules.slide import slide
from twenty48.rules.stream import LARGEST_SEED, splitmix64

# A sample of random boards, with the answers of the original game and of a console version of Cascade.
SLIDES = [json.loads(line) for line in (DATA / "slides.jsonl").read_text("utf-8").splitlines()]

directions = st.sampled_from(DIRECTIONS)


@st.composite
def boards(draw: st.DrawFn) -> tuple[Setup, Cells]:
    rules, size = draw(st.sampled_from(list(BOARDS.values())))
    tiles = st.sampled_from([0, 2, 2, 4, 8, 16, 512])
    cells = draw(st.lists(tiles, min_size=size * size, max_size=size * size))
    return Setup(rules, size, draw(st.integers(0, LARGEST_SEED))), tuple(cells)


def turned_clockwise(cells: Cells, size: int) -> Cells:
    return tuple(cells[(size - 1 - column) * size + row] for row in range(size) for column in range(size))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_known_game(game: Vector) -> None:
    position = start(game.setup)
    assert position.cells == game.start
    first_made: dict[int, int] = {}
    for position in walk(game.setup, start(game.setup), game.moves):
        first_made.setdefault(max(position.cells), position.moves)
    assert position == (game.cells, game.score, len(game.moves))
    assert is_over(game.setup, position.cells) == game.over
    assert {tile: move for tile, move in first_made.items() if tile >= 128} == game.first_made


@pytest.mark.parametrize("rules", [CLASSIC, CASCADE], ids=repr)
def test_slides_agree_with_other_programs(rules: RuleSet) -> None:
    cases = [case for case in SLIDES if case["rules"] == rules.name]
    assert cases
    for case in cases:
        size, cells = case["size"], tuple(case["cells"])
        assert slide(rules, size, cells, case["move"]) == (tuple(case["after"]), case["points"]), case
        if "stuck" in case:
            assert is_stuck(Setup(rules, size, 0), cells) == case["stuck"], case


@pytest.mark.parametrize(
    ("rules", "row", "after", "points"),
    [
        (CLASSIC, (2, 2, 2, 2), (4, 4, 0, 0), 8),
        (CLASSIC, (2, 2, 2, 0), (4, 2, 0, 0), 4),
        (CLASSIC, (4, 2, 2, 0), (4, 4, 0, 0), 4),
        (CLASSIC, (131072, 0, 131072, 0), (262144, 0, 0, 0), 262144),
        (CASCADE, (4, 0, 2, 2), (8, 0, 0, 0), 200),
        (CASCADE, (2, 2, 2, 2), (8, 0, 0, 0), 300),
        (CASCADE, (2, 2, 4, 4), (8, 4, 0, 0), 200),
    ],
)
def test_row_slides_left(rules: RuleSet, row: Cells, after: Cells, points: int) -> None:
    rest = (0,) * 12
    assert slide(rules, 4, row + rest, "L") == (after + rest, points)


def test_tile_stream_never_changes() -> None:
    outputs = [splitmix64(1234567, number) for number in range(3)]
    assert outputs == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@seeded(150)
@given(boards(), directions)
def test_slide_keeps_the_sum_of_tiles(board: tuple[Setup, Cells], direction: str) -> None:
    (rules, size, _seed), cells = board
    assert sum(slide(rules, size, cells, direction)[0]) == sum(cells)


@seeded(150)
@given(boards(), directions)
def test_rotations_agree(board: tuple[Setup, Cells], direction: str) -> None:
    (rules, size, _seed), cells = board
    slid, points = slide(rules, size, cells, direction)
    turned_direction = DIRECTIONS[(DIRECTIONS.index(direction) + 1) % 4]
    turned = slide(rules, size, turned_clockwise(cells, size), turned_direction)
    assert turned == (turned_clockwise(slid, size), points)


@seeded(200)
@given(boards(), directions)
def test_motion_alone_redraws_the_board(board: tuple[Setup, Cells], direction: str) -> None:
    setup, cells = board
    before = Position(cells, 40, 7)
    motion = trace(setup, before, direction)
    if motion is None:
        assert slide(setup.rules, setup.size, cells, direction)[0] == cells or max(cells) >= 2048
        return
    sources = [source for arrival in motion.arrivals for source in arrival.sources]
    assert len(sources) == len(set(sources))
    drawn = [0 if cell in sources else tile for cell, tile in enumerate(cells)]
    for cell, tile, came_from in motion.arrivals:
        assert (drawn[cell], tile) == (0, sum(cells[source] for source in came_from))
        drawn[cell] = tile
    assert (tuple(drawn), motion.points) == slide(setup.rules, setup.size, cells, direction)
    assert drawn[motion.new_cell] == 0
    drawn[motion.new_cell] = motion.position.cells[motion.new_cell]
    assert drawn[motion.new_cell] in (2, 4)
    assert motion.position == (tuple(drawn), 40 + motion.points, 8)


def test_cascade_takes_no_move_after_its_goal() -> None:
    won = Position(CASCADE_WON.cells, CASCADE_WON.score, len(CASCADE_WON.moves))
    assert not is_stuck(CASCADE_WON.setup, won.cells)
    assert [try_move(CASCADE_WON.setup, won, way) for way in DIRECTIONS] == [None] * 4


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("L", r"Move 1 \(L\) changes nothing"),
        ("Rl", "Move 2 is “l”"),
        ("R\n", r"Move 2 is “\?”"),
    ],
)
def test_bad_move_is_named_by_its_number(moves: str, message: str) -> None:
    with pytest.raises(Twenty48Error, match=message):
        replay(Setup(CLASSIC, 4, 20261221), moves)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (Setup(CLASSIC, 9, 1), "no board “classic-9”"),
        (Setup(CASCADE, 5, 1), "no board “cascade-5”"),
        (Setup(CLASSIC, 4, -1), "seed “-1”"),
        (Setup(CLASSIC, 4, 2**64), f"seed “{2**64}”"),
    ],
)
def test_bad_setup_is_refused(setup: Setup, message: str) -> None:
    with pytest.raises(Twenty48Error, match=message):
        replay(setup, "")


@pytest.mark.parametrize("seed", ["", "1e3", "+1", "1_0", " 1", "١٢", "²", "9" * 5000])
def test_seed_is_plain_digits(seed: str) -> None:
    with pytest.raises(Twenty48Error, match="not a whole number") as refusal:
        parse_setup(f"classic-4-{seed}")
    assert len(str(refusal.value)) < 120
