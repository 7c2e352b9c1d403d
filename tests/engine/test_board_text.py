"""Boards as people type, paste and post them."""

import json
from itertools import product

import pytest

from twenty48 import CASCADE, Twenty48Error
from twenty48.rules.board_text import read_board, read_boards

ROWS = [[0, 2, 0, 0], [0, 0, 0, 0], [4, 0, 128, 8], [1024, 64, 16, 0]]
CELLS = tuple(tile for row in ROWS for tile in row)
CODE = "010000002073a640"
COLUMNS = [
    [{"position": {"x": x, "y": y}, "value": ROWS[y][x]} if ROWS[y][x] else None for y in range(4)]
    for x in range(4)
]
GAME_STATE = {"grid": {"size": 4, "cells": COLUMNS}, "score": 9000, "over": False}


def written(between=" ", line_end="\n", empty="0", frame=""):
    return line_end.join(frame + between.join(str(tile or empty) for tile in row) + frame for row in ROWS)


@pytest.mark.parametrize("title", ["", "My board\n", "2048\nScore: 1,204\n\n", "Game 2, move 31:\n", "4x4\n"])
def test_every_separator_line_end_and_mark_gives_the_same_board(title):
    separators = [" ", "   ", ",", ", ", ";", "\t", "|", " | ", " │ ", "\u00a0", "\uff0c"]
    line_ends = ["\n", "\r\n", "\r", "\n\n", ",\n", " / ", "; ", ", ", " ", "\n> "]
    for between, line_end, empty in product(separators, line_ends, ["0", ".", "-", "_", "·", "x", "null"]):
        text = title + written(between, line_end, empty)
        assert read_board(text) == CELLS, text


FORMS = [
    CODE,
    f"2048\n{written()}",
    f"What now?\n{CODE.upper()}\n",
    f"Look at this: https://example.org/2048/#position={CODE}.",
    str(ROWS),
    str(CELLS),
    f"Board: {written(', ', ', ')},",
    json.dumps({"cells": CELLS, "score": 4}),
    json.dumps(GAME_STATE),
    json.dumps(GAME_STATE, indent=2),
    json.dumps(json.dumps(GAME_STATE)),
    f"array([[{written('., ', '.],' + chr(10) + ' [')}.]])",
    written("\t", empty=""),
    written(",", "\r\n", ""),
    written(" | ", "\n+---+---+---+---+\n", " ", "|"),
    "| a | b | c | d |\n|---|---|---|---|\n" + written("|", frame="|"),
    f"```\n{written(empty='.')}\n```\nThanks!",
    written().replace("1024", "1,024"),
    "\ufeff" + written(" \u200e"),
]


@pytest.mark.parametrize("text", FORMS, ids=range(len(FORMS)))
def test_each_usual_form_is_read_alone_and_in_a_stream(text):
    assert read_board(text) == CELLS
    assert list(read_boards(f"{text}\n\n{text}".splitlines())) == [CELLS, CELLS]


@pytest.mark.parametrize(
    "text",
    ["\n".join(map(str, CELLS)), "0,2,0,0,0,0,0,0,4,0,\n128,8,1024,64,16,0", json.dumps(ROWS, indent=1)],
)
def test_a_list_may_run_over_many_lines(text):
    assert read_board(text) == CELLS


def test_a_stream_answers_before_it_reads_on():
    lines = iter([*written().splitlines(), "next"])
    assert next(read_boards(lines)) == CELLS
    assert next(lines) == "next"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no board"),
        ("hello there", "no board"),
        ("00000011", "position code .* has 8"),
        ("2,4,0,4,2,0,2,4", "has 8"),
        ("2,3,0,0,0,0,0,0,0", "Cell 2 is “3”"),
        ("2,,4,0,0,0,0,0,0", "Cell 2 is “”"),
        (written().replace("128", "l28"), "Cell 11 is “l28”"),
        (written().replace("128", "-128"), "Cell 11 is “-128”"),
        ("[[2,4],[0,4,2,0],[2,4,0]]", "rows have 2, 4, 3 cells"),
        ("2 4\n2 4 8\n2 4\n8 2", "rows have 2, 3, 2, 2 cells"),
        (written().rpartition("\n")[0], "rows have 4, 4, 4 cells"),
        (f"{written()}\n\n{written()}", "rows have 4, 4, 4, 4, 4"),
        (json.dumps(GAME_STATE)[:-40], "no board"),
        ("0 " * 500_001, "limit is 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_board_gets_its_cause(text, cause):
    with pytest.raises(Twenty48Error, match=cause):
        read_board(text)


def test_the_rules_limit_the_size_and_a_stream_may_not_end_in_mid_board():
    with pytest.raises(Twenty48Error, match=r"16\. This one has 9"):
        read_board("000000011", CASCADE)
    with pytest.raises(Twenty48Error, match="rows have 4, 4 cells"):
        list(read_boards(written().splitlines()[:2]))
