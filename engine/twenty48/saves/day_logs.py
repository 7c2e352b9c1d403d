"""Each day's stars and attempts, stored a month to an entry."""

from collections.abc import Mapping
from datetime import date

from twenty48.progress.stars import STAR_TILES, DayLog, Showing
from twenty48.rules.position_code import parse_position
from twenty48.saves.fields import Data, flat, require, whole, word
from twenty48.saves.kinds import Kind
from twenty48.saves.profile import Profile

Month = Mapping[str, DayLog]
"""By the day's number."""

_DAILY_CELLS = 16


def read_log(profile: Profile, day: date) -> DayLog:
    return profile.read(DAY_LOGS, day.isoformat()[:7]).get(str(day.day), DayLog())


def add_to_log(profile: Profile, day: date, added: DayLog) -> None:
    name = day.isoformat()[:7]
    profile.write(DAY_LOGS, _merged(profile.read(DAY_LOGS, name), {str(day.day): added}), name)


def _merged(ours: Month, theirs: Month) -> Month:
    return {**ours, **{day: ours.get(day, DayLog()).merged(log) for day, log in theirs.items()}}


def _data(month: Month) -> Data:
    days = {
        day: {"stars": log.stars, "attempts": log.attempts, **log.best._asdict()}
        for day, log in month.items()
    }
    return {"days": days}


def _parse(data: Data) -> Month:
    return {word(day): _parse_log(log) for day, log in data["days"].items()}


def _parse_log(data: Data) -> DayLog:
    attempts = {word(game_id): whole(number, least=1) for game_id, number in data["attempts"].items()}
    log = DayLog(whole(data["stars"]), attempts, flat(Showing, data))
    require(log.stars <= len(STAR_TILES))
    require(not log.best.board or len(parse_position(log.best.board)) == _DAILY_CELLS)
    return log


DAY_LOGS: Kind[Month] = Kind("stars.", {}, _parse, _data, _merged)
