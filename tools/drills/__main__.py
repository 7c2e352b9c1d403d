"""`python -m tools.drills check` tries every drill that ships. `find` searches for them afresh."""

import argparse
import json
import sys
from pathlib import Path

from tools.drills.recipes import RECIPES
from tools.drills.search import MOST_BOARDS, find
from tools.drills.trials import STREAMS, Rates, measure
from twenty48.learn import drills as drill_table
from twenty48.learn.drills import DRILLS, Drill
from twenty48.rules.position_code import format_position

_FILE = Path(drill_table.__file__).with_name(drill_table.FILE_NAME)


def check(numbers: list[int]) -> bool:
    are_good = [
        _show(number, drill, measure(drill)) for number, drill in enumerate(DRILLS, 1) if number in numbers
    ]
    return all(are_good)


def replace(numbers: list[int]) -> bool:
    """The file is written after each find, so a search that is stopped loses nothing."""
    drills, is_complete = list(DRILLS), True
    for number in numbers:
        if found := find(RECIPES[number - 1]):
            drills[number - 1 : number] = [found[0]]  # A new recipe's drill is added at the end.
            _FILE.write_text("[\n" + ",\n".join(map(_row, drills)) + "\n]\n", encoding="utf-8")
            _show(number, *found)
        else:
            print(f"{number:2}  None of {MOST_BOARDS:,} boards will do. Change the recipe.")
            is_complete = False
    return is_complete


def _row(drill: Drill) -> str:
    row = {"lesson": drill.lesson.value, "board": format_position(drill.cells), "aim": drill.aim.value}
    return json.dumps(row | {"target": drill.target, "moves": drill.moves})


def _show(number: int, drill: Drill, rates: Rates) -> bool:
    goal = f"{drill.aim.value} {drill.target} in {drill.moves}"
    shares = "".join(f"{rate:12.1%}" for rate in rates)
    print(
        f"{number:2}  {drill.lesson.value:8}{goal:18}{shares}{'' if rates.are_good else '  FAILS'}",
        flush=True,
    )
    return rates.are_good


def main() -> int:
    every = range(1, len(RECIPES) + 1)
    parser = argparse.ArgumentParser(prog="python -m tools.drills", description=__doc__)
    parser.add_argument("job", choices=("check", "find"))
    parser.add_argument("numbers", nargs="*", type=int, metavar="N", help="which drills (default: all)")
    arguments = parser.parse_args()
    if not set(arguments.numbers) <= set(every):
        parser.error(f"the drills are numbered from 1 to {len(every)}")
    print(f"{f'Passed, of {len(STREAMS)} streams':30}" + "".join(f"{name:>12}" for name in Rates._fields))
    job = check if arguments.job == "check" else replace
    return 0 if job(arguments.numbers or list(every)) else 1


if __name__ == "__main__":
    sys.exit(main())
