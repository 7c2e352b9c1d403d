"""Links, and the file that carries a replay too long for one. The page and the command both use these."""

import re
from dataclasses import dataclass
from datetime import date
from enum import Enum
from math import isqrt
from urllib.parse import unquote

from twenty48.daily.calendar import parse_daily_score, parse_day, parse_month
from twenty48.errors import Twenty48Error, excerpt
from twenty48.lab.saved import SavedBot, decode_bot, encode_bot
from twenty48.learn.course import Lesson
from twenty48.pasted import cleaned, document_text, several_at_once, texts_after, without_punctuation
from twenty48.play.modes import CATEGORIES, Slot, board_slot, daily_slot, seeded_slot
from twenty48.rules.board import DIRECTIONS, Cells
from twenty48.rules.position import parse_board, parse_setup
from twenty48.rules.position_code import format_position, parse_position
from twenty48.rules.recording import MOST_LINK_MOVES, MOST_MOVES, Recording, decode, encode, not_a_replay
from twenty48.rules.rulesets import CLASSIC, RuleSet


class Place(Enum):
    """The links that carry no value."""

    HOME = ""
    TODAY = "daily"
    ACHIEVEMENTS = "achievements"
    SETTINGS = "settings"
    HELP = "help"
    WATCH = "watch"
    LEARN = "learn"
    MOMENTS = "moments"
    SANDBOX = "sandbox"
    LAB = "lab"


@dataclass(frozen=True)
class ToGame:
    slot: Slot
    beat: int = 0
    """A score to beat on a daily board. Nothing proves it."""


@dataclass(frozen=True)
class ToCalendar:
    month: date | None = None
    """Its first day. None is the present month."""


@dataclass(frozen=True)
class ToStatistics:
    category: str = ""
    """Empty for all categories together."""


@dataclass(frozen=True)
class GameKey:
    """Stands for a game too long for a link, which the tab stores under this name."""

    name: str = ""


@dataclass(frozen=True)
class ToReplay:
    game: Recording | GameKey


@dataclass(frozen=True)
class ToReview:
    game: Recording | GameKey


@dataclass(frozen=True)
class ToPosition:
    """The sandbox, at this board."""

    cells: Cells
    rules: RuleSet = CLASSIC
    score: int = 0
    hint: str = ""
    """A move to show as the best one."""


@dataclass(frozen=True)
class ToLesson:
    lesson: Lesson


@dataclass(frozen=True)
class ToBot:
    """The lab, showing a bot that someone has shared."""

    bot: SavedBot


Link = Place | ToGame | ToCalendar | ToStatistics | ToReplay | ToReview | ToPosition | ToLesson | ToBot

_PLACES = {place.value: place for place in Place}
_LESSONS = {lesson.value: lesson for lesson in Lesson}


def parse_link(address: str) -> Link:
    """What a whole address, or its fragment alone, opens. Parameters that we do not know are ignored."""
    fragment = cleaned(unquote(address)).rpartition("#")[2]
    first, *rest = (
        without_punctuation(part).partition("=") for part in fragment.replace("?", "&").split("&")
    )
    parameters = {name: value for name, _equals, value in rest}
    match first[0].lower(), first[2]:
        case "", "" if not fragment:
            return Place.HOME
        case "play", board if board:
            return ToGame(board_slot(board))
        case "daily", day if day:
            return ToGame(daily_slot(parse_day(day)), parse_daily_score(parameters.get("beat", "")))
        case "game", setup if setup:
            return ToGame(seeded_slot(parse_setup(setup)))
        case "position", code:
            cells = parse_position(code)
            rules, _size = parse_board(f"{parameters.get('rules', CLASSIC.name)}-{isqrt(len(cells))}")
            score, hint = parameters.get("score", ""), parameters.get("hint", "").upper()
            points = int(score) if re.fullmatch("[0-9]{1,15}", score) else 0
            return ToPosition(cells, rules, points, hint if hint in DIRECTIONS else "")
        case "lesson", name if name in _LESSONS:
            return ToLesson(_LESSONS[name])
        case "bot", code:
            return ToBot(decode_bot(code))
        case "calendar", month:
            return ToCalendar(parse_month(month) if month else None)
        case "statistics", category if category in ("", *CATEGORIES):
            return ToStatistics(category)
        case "replay" | "review" as name, code:
            game = decode(code, MOST_LINK_MOVES) if code else GameKey(parameters.get("key", ""))
            return ToReplay(game) if name == "replay" else ToReview(game)
        case name, _value if name and name in _PLACES:
            return _PLACES[name]
    raise Twenty48Error("The link “{link}” leads nowhere in this game.", link=excerpt(f"#{fragment}"))


def whole_link(site: str, link: Link) -> str:
    return f"{site}#{format_link(link)}"


def format_link(link: Link) -> str:
    """The fragment, without its `#`."""
    match link:
        case Place():
            return link.value
        case ToGame(slot, beat) if beat:
            return f"{format_link(ToGame(slot))}&beat={beat}"
        case ToGame(slot):
            return f"{slot.mode.link}={slot.name}"
        case ToPosition(cells, rules, score, hint):
            extras = {"rules": "" if rules is CLASSIC else rules.name, "score": score, "hint": hint}
            given = "".join(f"&{name}={value}" for name, value in extras.items() if value)
            return f"position={format_position(cells)}{given}"
        case ToBot(bot):
            return f"bot={encode_bot(bot)}"
        case ToLesson(lesson):
            return f"lesson={lesson.value}"
        case ToCalendar(month):
            return f"calendar={month.isoformat()[:7]}" if month else "calendar"
        case ToStatistics(category):
            return f"statistics={category}" if category else "statistics"
        case ToReplay(game) | ToReview(game):
            name = "replay" if isinstance(link, ToReplay) else "review"
            return f"{name}&key={game.name}" if isinstance(game, GameKey) else f"{name}={encode(game)}"


def fits_a_link(recording: Recording) -> bool:
    return len(recording.moves) <= MOST_LINK_MOVES


MOST_REPLAY_FILE_BYTES = 1_000_000
_MARKS = ("replay=", "review=")
_FILE_WIDTH = 72


def replay_file(recording: Recording) -> str:
    code = encode(recording)
    lines = [code[at : at + _FILE_WIDTH] for at in range(0, len(code), _FILE_WIDTH)]
    return "\n".join(["twenty48#replay=", *lines, ""])


def read_replay_link(address: str) -> Recording:
    return _replay_in(address, MOST_LINK_MOVES)


def read_replay_file(data: bytes) -> Recording:
    """The game in a replay file, or in a file that holds a replay link."""
    return _replay_in(document_text(data, MOST_REPLAY_FILE_BYTES), MOST_MOVES)


def _replay_in(text: str, most_moves: int) -> Recording:
    records = {decode(code, most_moves) for code in texts_after(_MARKS, unquote(text))}
    if len(records) != 1:
        raise several_at_once() if records else not_a_replay()
    return records.pop()
