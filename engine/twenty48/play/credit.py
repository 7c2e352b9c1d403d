"""What a game earns: bests, its row in the ledger, replays, stars, a crown, achievements and themes."""

from datetime import date
from functools import partial

from twenty48.daily.calendar import prize_for
from twenty48.daily.days import BestAttempt, Day, stars_for
from twenty48.play import overview
from twenty48.play.events import Achieved, Crowned, Event, FirstTile, Starred, Unlocked
from twenty48.play.game import Game
from twenty48.play.profile import Profile
from twenty48.records import ladder
from twenty48.records.achievements import MOST_GAMES, earned, passes_a_target
from twenty48.records.ladder import BESTS, LADDERS, Bests, Ladder
from twenty48.records.ledger import CATEGORY_NUMBERS, Result, row_id
from twenty48.records.replays import BEST, RECENT, PastGame
from twenty48.rules.position_code import format_position
from twenty48.rules.recording import MOST_MOVES, encode

_ATTEMPT_ID_LETTERS = 6


def count_attempt(profile: Profile, game: Game) -> Game:
    """The first move on a daily board makes the game one of that day's attempts."""
    if not (game.slot.day and game.moves_played == 1):
        return game
    profile.days.add(game.slot.day, Day(attempts=(game.id[-_ATTEMPT_ID_LETTERS:],)))
    return game.with_attempt(number=len(profile.days.on(game.slot.day).attempts))


def for_move(profile: Profile, game: Game, biggest_before: int) -> list[Event]:
    """Credits the position that a move has just led to."""
    slot, score, biggest = game.slot, game.position.score, game.attempt.biggest
    if not slot.mode.has_records:
        return []
    is_over, is_fair = game.is_over, not game.attempt.hinted
    old = profile.bests(slot.category)
    new = old.raised_to(Bests(score, biggest, score if game.is_unaided else 0)) if is_fair else old
    is_crowning = slot.day is not None and (is_over or biggest_before < game.setup.goal <= biggest)
    # Working out achievements reads many records, so an ordinary move must not.
    may_achieve = passes_a_target("tile", old.tile, new.tile) or passes_a_target(
        "score", old.score, new.score
    )
    measure = partial(overview.measures, games=is_over, days=is_crowning)
    before = measure(profile) if is_over or is_crowning or may_achieve else None

    events = _climb(profile, game, biggest_before) if is_fair and biggest > biggest_before else []
    if new != old:
        profile.write(BESTS, new, slot.category)
    if is_over:
        _settle(profile, game)
    if slot.day:
        events += _credit_day(profile, slot.day, game, is_crowning=is_crowning)
    if before is not None:
        after = measure(profile, games=before.get("games", MOST_GAMES) < MOST_GAMES)
        had, could_use = earned(before), overview.unlocked_schemes(before)
        events += [Achieved(each) for each in earned(after) if each not in had]
        events += [Unlocked(each) for each in overview.unlocked_schemes(after) if each not in could_use]
    return events


def give_up(profile: Profile, game: Game) -> None:
    """A finished game was counted by its last move, and one with no move left in it does not count."""
    if game.slot.mode.has_records and game.position.moves and not game.is_over:
        _settle(profile, game)
        if game.slot.day:
            profile.days.add(game.slot.day, Day(best=as_attempt(game)))


def keep_if_best(profile: Profile, game: Game) -> None:
    """Keeps the replay of a game that holds the best score, before an undo or a hint parts it from that."""
    holds_it = game.slot.mode.has_records and game.position.score >= profile.bests(game.slot.category).score
    if holds_it and not game.attempt.hinted and (past := _past_game(profile, game, game.attempt.played_at)):
        profile.add(BEST, past, past.category)


def as_attempt(game: Game) -> BestAttempt:
    cells, score, moves = game.position
    return BestAttempt(score, moves, format_position(cells), game.attempt.number, game.is_unaided)


def _climb(profile: Profile, game: Game, biggest_before: int) -> list[Event]:
    """A Cascade move can leap over a tile, which then counts as made too."""
    category, attempt = game.slot.category, game.attempt
    tiles = ladder.tiles_between(max(ladder.LOWEST_RUNG, 2 * biggest_before), attempt.biggest)
    is_first = attempt.biggest not in profile.read(LADDERS, category).first_made
    timed = tiles if game.is_unaided and attempt.is_timed else []
    climbed = Ladder(dict.fromkeys(tiles, int(profile.clock())), dict.fromkeys(timed, attempt.elapsed))
    profile.add(LADDERS, climbed, category)
    is_cheered = is_first and attempt.biggest >= ladder.FIRST_CHEERED_TILE
    return [FirstTile(attempt.biggest, category)] if is_cheered else []


def _credit_day(profile: Profile, day: date, game: Game, *, is_crowning: bool) -> list[Event]:
    before, stars = profile.days.on(day), stars_for(game.attempt.biggest)
    events: list[Event] = [Starred(stars)] if stars > before.stars else []
    if is_crowning and not profile.days.is_crowned(day):
        events.append(Crowned(prize_for(day)))
    if events or is_crowning or game.position.score > before.best.score:
        profile.days.add(day, Day(is_crowning, stars, as_attempt(game)))
    return events


def _settle(profile: Profile, game: Game) -> None:
    attempt, stamp = game.attempt, profile.stamp()
    result = Result(
        row_id(game.id),
        at=stamp,
        score=game.position.score,
        tile_bits=attempt.biggest.bit_length(),
        moves=game.position.moves,
        seconds=round(attempt.milliseconds / 1000),
        undos=attempt.undos_used,
        hinted=attempt.hinted,
        category=CATEGORY_NUMBERS[game.slot.category],
        finished=game.is_over and not attempt.hinted,
    )
    profile.ledger.add(result)
    if past := _past_game(profile, game, stamp):
        if not attempt.hinted:
            profile.add(BEST, past, past.category)
        profile.add(RECENT, [past])


def _past_game(profile: Profile, game: Game, order: int) -> PastGame | None:
    cells, score, moves = game.position
    recording = profile.games.recording(game)
    if recording is None or not 0 < moves <= MOST_MOVES:
        return None
    now, category = int(profile.clock()), game.slot.category
    return PastGame(order, game.id, now, category, score, max(cells), encode(recording))
