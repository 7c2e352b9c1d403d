"""Sentences that more than one feature shows."""

from twenty48.i18n.text import _
from twenty48.learn.course import Course, Part


def undos_left_words(count: int) -> str:
    return _("Undos left: {count}", count=count)


def daily_rules() -> str:
    return _(
        "Make 2048, or play to the end, to earn a day’s crown. "
        "The tiles 512, 1024 and 2048 each earn a star. Crowning a missed day mends your streak."
    )


def where_saves_live() -> str:
    return _("Your games and records are stored only on this device. A backup carries them to another.")


def install_by_hand_line() -> str:
    # Translators: use the words of Safari's own menus.
    return _("To install on iPhone or iPad, tap Share, then Add to Home Screen.")


def learn_title() -> str:
    # Translators: a verb; the screen with the lessons.
    return _("Learn")


def after_2048_title() -> str:
    # Translators: heads the lessons for players who have made the 2048 tile. It is not a year.
    return _("After 2048")


def lessons_done_line(course: Course, part: Part) -> str:
    return _("{part} of {whole}", part=course.lessons_done(part), whole=len(part))
