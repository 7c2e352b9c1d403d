"""The lab's screen: the course's step and the editor, the board, and a test's results. And its dialogs."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from twenty48.bots.faults import Fault
from twenty48.bots.scores import Estimate, difference, estimate
from twenty48.i18n.text import BETWEEN, _, formats, number
from twenty48.lab.course import STEPS, Step, built_in_scores
from twenty48.lab.games import TEST_SEEDS
from twenty48.lab.saved import MOST_NAME_LETTERS, SavedBot
from twenty48.rules.position import Position
from twenty48_web.components import controls
from twenty48_web.components.board.layout import score_card
from twenty48_web.components.board.view import live_board, lone_tile
from twenty48_web.components.controls import button, control, dialog, icon, icon_button, question
from twenty48_web.markup.actions import AGREE, HINT, PICK_FILE, REVIEW, TO_END, Action, Choice
from twenty48_web.markup.tree import Attribute, Child, Tree, h
from twenty48_web.shell.playback import Pace, move_counter, transport

# The editor asks for the first three.
CODE = Choice("code", str)
TOO_LONG = Action("too_long")
RUN = Action("run")
TEST = Action("test")
STOP = Action("stop")
NAME = Choice("name", str)
KEEP = Action("keep")
SHARE = Action("share")
DOWNLOAD = Action("download")
LIST_BOTS = Action("bots")
NEW_BOT = Action("new_bot")
OPEN_BOT = Choice("open_bot", int)
DELETE_BOT = Choice("delete_bot", int)
OPEN_STEP = Choice("open_step", int)
SOLUTION = Action("solution")
WATCH = Choice("watch", int)
REPLAY = Action("replay")

_TILES_LISTED = 4
_CODE_IN_A_SENTENCE = re.compile(r'(\w+\([\w, ]*\)|"LR"|TRIES|DEPTH)', re.ASCII)


class Writing(NamedTuple):
    name: str
    step: int
    passed: frozenset[int]
    is_shared: bool
    """Whether the bot came from a link, and is not saved yet."""
    trouble: Fault | str | None


class Playing(NamedTuple):
    position: Position
    moves: int
    seed: int | None
    """None until a game has begun."""
    pace: Pace
    is_waiting: bool
    is_running: bool
    output: str
    is_cut: bool


class Testing(NamedTuple):
    ends: tuple[Position, ...]
    """How each game that has finished ended, in the order of the seeds."""
    earlier: tuple[int, ...]
    """The scores of the last whole test before this one."""
    is_passed: bool
    is_under_way: bool


def lab_screen(writing: Writing, playing: Playing, testing: Testing) -> Tree:
    """Each part that comes and goes has a wrapper that stays, so that the editor is never drawn anew."""
    # Translators: the button that lists the player's own programs.
    bots = button(_("Bots"), LIST_BOTS)
    return h(
        "div.lab",
        h("header.sheet-head", controls.back_button(), controls.heading(_("Write a bot")), bots),
        h("div.lab-write", _course(writing), _editor(writing), _commands(playing)),
        _stage(playing, writing.trouble),
        _results(testing, writing, playing.seed),
        controls.file_picker(),
    )


def _course(writing: Writing) -> Tree:
    steps = (
        control(
            ".passed" if at in writing.passed else "",
            OPEN_STEP(at),
            icon("check") if at in writing.passed else number(at),
            aria_label=f"{number(at)}. {_(step.title)}"
            + (BETWEEN + _("Done") if at in writing.passed else ""),
            aria_current="step" if at == writing.step else None,
        )
        for at, step in STEPS.items()
    )
    brief: tuple[Tree, ...] = ()
    if writing.is_shared:
        note = _("This bot came from a link. It runs only if you ask, and cannot reach your saves.")
        brief = (h("div.lab-goal", h("p", note), button(_("Save"), KEEP)),)
    elif step := STEPS.get(writing.step):
        goal = h("div.lab-goal", h("p", icon("flag"), _goal(step)), button(_("Hint"), HINT, ".quiet", "bulb"))
        brief = h("p", h("b", _(step.title)), " ", *_with_code(_(step.task))), goal
    return h("div.card.lab-course", h("nav", *steps, aria_label=_("Lessons")), h("div", *brief))


def _with_code(sentence: str) -> list[Child]:
    """Code in a sentence is set apart, or a right-to-left language would turn its brackets round."""
    parts = _CODE_IN_A_SENTENCE.split(sentence)
    return [h("code", part, dir="ltr") if at % 2 else part for at, part in enumerate(parts) if part]


def _goal(step: Step) -> str:
    if step.tile:
        return _("Goal: make {tile} in a test", tile=str(step.tile))
    return _("Goal: an average of {score} in a test", score=step.mean)


def _editor(writing: Writing) -> Tree:
    name = h(
        "input",
        id="bot-name",
        value=writing.name,
        maxlength=MOST_NAME_LETTERS,
        data_input=NAME.name,
        aria_label=_("Name"),
        dir="auto",
        spellcheck="false",
        autocapitalize="none",
        autocomplete="off",
    )
    share, download = (
        icon_button(_("Share"), SHARE, "share"),
        icon_button(_("Download"), DOWNLOAD, "download"),
    )
    return h("div.lab-editor", h("div.lab-file", name, share, download), h("code-editor", dir="ltr"))


def _commands(playing: Playing) -> Tree:
    is_busy = playing.is_running or playing.pace.is_playing
    return h(
        "div.lab-commands",
        # Translators: runs the player's program for one game. Keep it short.
        button(_("Run"), RUN, ".primary", "play"),
        # Translators: a verb: tries the player's program on 20 games. Keep it short.
        button(_("Test"), TEST, "", "chart"),
        # Translators: stops the player's program. Keep it short.
        control(".button", STOP, _symbol("M7 7h10v10H7z"), h("span", _("Stop")), aria_disabled=not is_busy),
    )


def _symbol(outline: str) -> Tree:
    """An icon that only the lab needs, and so is not in the page's sprite."""
    return h("svg.icon", h("path", d=outline, fill="currentColor"), viewBox="0 0 24 24", aria_hidden=True)


def _stage(playing: Playing, trouble: Fault | str | None) -> Tree:
    position, has_game = playing.position, playing.seed is not None
    status = _("Waking up…") if playing.is_waiting else move_counter(position.moves, playing.moves)
    # Translators: a seed is the number that decides which tiles a game gets.
    seed = _("Seed {seed}", seed=str(playing.seed))
    caption = h("p", h("b", status), h("span", seed)) if has_game else h("p", _("Your bot will play here."))
    # Translators: skips to the last move of a game.
    to_end = _("To the end")
    skip = control(".button.round", TO_END, _symbol("M3 7l6 5-6 5zM12 7l6 5-6 5zM21 6v12"), aria_label=to_end)
    log = h(
        "div.lab-log",
        h("pre", playing.output, dir="ltr"),
        role="log",
        # Translators: the text that a program prints.
        aria_label=_("Output"),
        aria_live="off" if playing.is_running or playing.pace.is_playing else "polite",
        tabindex=0,
        hidden=not playing.output,
    )
    after = button(_("Replay"), REPLAY, ".quiet", "play"), button(_("Review"), REVIEW, ".quiet", "bulb")
    return h(
        "section.lab-play",
        h(
            "div.lab-stage",
            h("div.lab-trouble", _alert(trouble)),
            h("div.lab-score", caption, score_card("score", _("Score"), position.score)),
            live_board(position.cells, view_only=True),
            transport(playing.pace, after=skip, hidden=not has_game),
        ),
        log,
        h("p.fine", _("The output was cut short."), hidden=not playing.is_cut),
        h("div.extras", *after, hidden=not playing.moves or playing.is_running),
    )


def _alert(trouble: Fault | str | None) -> Child:
    if not isinstance(trouble, Fault):
        return h("div", h("p", trouble), role="alert") if trouble else None
    # Translators: a line of a program.
    line = h("b", _("Line {number}", number=trouble.line), BETWEEN) if trouble.line else None
    message = h("pre", trouble.message, dir="ltr", lang="en") if trouble.message else None
    return h("div", h("p", line, *_with_code(trouble.sentence)), message, role="alert")


def _results(testing: Testing, writing: Writing, watched: int | None) -> Tree:
    scores = [end.score for end in testing.ends]
    is_whole = len(scores) == len(TEST_SEEDS)
    count = _("{part} of {whole}", part=len(scores), whole=len(TEST_SEEDS))
    summary = h("p.muted", _("“Test” plays the same {games} games every time.", games=len(TEST_SEEDS)))
    if scores:
        mean = estimate(scores)
        landmark: dict[str, Attribute] = {"id": "lab-mean", "data_value": mean.mean} if is_whole else {}
        summary = h(
            "div.lab-mean",
            h("b", _with_error(mean), dir="ltr", **landmark),
            _change(difference(scores, testing.earlier[: len(scores)])) if testing.earlier else None,
        )
    following = STEPS.get(writing.step + 1)
    onward = following and button(_("Next"), OPEN_STEP(writing.step + 1), ".primary")
    praise = h("p", icon("check"), _("Well done!") if following else _("You have finished the course!"))
    return h(
        "section.card.lab-results",
        h("div.card-head", h("h2", _("Average score")), h("p.muted", count)),
        summary,
        h("div.lab-passed", *((praise, onward) if testing.is_passed else ())),
        _plot(testing, watched, STEPS[writing.step].mean if writing.step in STEPS else 0),
        _tiles_reached(testing.ends),
        _ranking(scores, writing.name),
    )


def _with_error(figure: Estimate) -> str:
    error = "" if figure.standard_error is None else f" ± {number(round(figure.standard_error))}"
    return number(abs(round(figure.mean))) + error


def _change(change: Estimate) -> Tree:
    sign, tone = ("−", ".worse") if change.mean < 0 else ("+", ".better")
    figure = h(f"b{tone if change.is_clear else ''}", sign + _with_error(change), dir="ltr")
    return h("p", h("span", _("Since the last test")), figure)


def _plot(testing: Testing, watched: int | None, goal: int) -> Tree:
    """A bar for each game, which plays that game when it is pressed."""
    ends = testing.ends
    top = max(goal, 1, *(end.score for end in ends))

    def bar(seed: int) -> Tree:
        if seed >= len(ends):
            return h("span.playing" if testing.is_under_way and seed == len(ends) else "span")
        label = _("Seed {seed}", seed=str(seed)) + BETWEEN + _("Score: {score}.", score=ends[seed].score)
        colour = f"--face{max(ends[seed].cells).bit_length() - 1}"
        fill = h("i", style=f"height:{100 * ends[seed].score / top:.1f}%;background:var({colour})")
        return control("", WATCH(seed), fill, aria_label=label, title=label, aria_current=seed == watched)

    return h(
        "div.lab-plot.has-goal" if goal else "div.lab-plot",
        *map(bar, TEST_SEEDS),
        style=f"--goal:{100 * goal / top:.1f}%",
        dir="ltr",
    )


def _tiles_reached(ends: Sequence[Position]) -> Tree:
    tiles = [max(end.cells) for end in ends]
    shares = (
        h(
            "li",
            lone_tile(tile),
            h("span.unseen", _("Make {tile}", tile=str(tile))),
            formats().percent(sum(other >= tile for other in tiles) / len(tiles)),
        )
        for tile in sorted(set(tiles))[-_TILES_LISTED:]
    )
    return h("ul.lab-tiles", *shares, hidden=not tiles)


def _ranking(scores: Sequence[int], name: str) -> Tree:
    """The built-in bots are taken on just the seeds that the player's bot has finished."""
    games = len(scores) or len(TEST_SEEDS)
    means = [(sum(theirs[:games]) / games, False, rival) for rival, theirs in built_in_scores().items()]
    means += [(sum(scores) / games, True, name)] if scores else []
    rows = (
        h("li.own" if is_own else "li", h("bdi", label), h("b", number(round(mean))))
        for mean, is_own, label in sorted(means, reverse=True)
    )
    return h("div", h("h3", _("Beside the built-in bots")), h("ol.lab-ranking", *rows))


def editor_words() -> dict[str, str]:
    # Translators: labels the field that holds a Python program.
    code = _("Code")
    # Translators: keys that move a line of a program to the right, and back to the left.
    indent, unindent = _("Indent"), _("Unindent")
    return {"code": code, "indent": indent, "unindent": unindent, "undo": _("Undo")}


def hint_dialog(step: Step) -> Tree:
    solution = button(_("Show the solution"), SOLUTION)
    note = h("small.muted", _("It opens as another bot, and yours is kept."))
    hint = h("p", _(step.hint))
    code = h("pre.lab-snippet", step.snippet, dir="ltr", lang="en")
    return dialog(_("Hint"), hint, code, solution, note, controls.or_close())


def bots_dialog(bots: Sequence[SavedBot], current: SavedBot) -> Tree:
    def row(at: int, bot: SavedBot) -> Tree:
        day = formats().short_day(datetime.fromtimestamp(bot.edited / 1000, UTC).date())
        face = h("span.words", h("bdi.strong", bot.name or "…"), h("small.muted", day))
        delete = icon_button(_("Delete {name}", name=bot.name), DELETE_BOT(at), "trash")
        return h("li", control("", OPEN_BOT(at), face, aria_current=bot == current), delete)

    listing = h("ul.lab-bots", *(row(at, bot) for at, bot in enumerate(bots)))
    answers = button(_("New bot"), NEW_BOT, ".primary"), button(_("Open a file"), PICK_FILE)
    note = h("p", _("Your bots are saved as you type."))
    return dialog(_("Bots"), listing if bots else note, controls.or_close(*answers))


def delete_dialog(bot: SavedBot) -> Tree:
    title = _("Delete {name}", name=bot.name)
    return question(title, _("This cannot be undone."), button(_("Delete"), AGREE, ".danger"))
