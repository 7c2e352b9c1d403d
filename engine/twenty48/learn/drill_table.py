"""The drills that ship. `python -m tools.drills find` writes their file."""

import json
from functools import cache
from pkgutil import get_data

from twenty48.learn.drills import Aim, Drill
from twenty48.progress.course import Lesson
from twenty48.rules.position_code import format_position, parse_position

FILE_NAME = "drills.json"


@cache
def all_drills() -> tuple[Drill, ...]:
    rows = json.loads(get_data("twenty48.learn", FILE_NAME) or b"")
    return tuple(
        Drill(
            Lesson(row["lesson"]), parse_position(row["board"]), Aim(row["aim"]), row["target"], row["moves"]
        )
        for row in rows
    )


def drills_of(lesson: Lesson) -> list[Drill]:
    return [drill for drill in all_drills() if drill.lesson is lesson]


def to_row(drill: Drill) -> str:
    lesson, cells, aim, target, moves = drill
    board = format_position(cells)
    return json.dumps(
        {"lesson": lesson.value, "board": board, "aim": aim.value, "target": target, "moves": moves}
    )
