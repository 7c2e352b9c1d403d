"""The terminal speaks through the same catalogs as the page."""

from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import pytest

from tests.console.player import Player
from tests.vectors import GOAL_THEN_LOST
from twenty48.play.modes import board_slot
from twenty48_console import language
from twenty48_console.text import showable, width


@pytest.mark.parametrize(
    ("options", "variables"),
    [
        (["--lang", "zh-Hans"], {}),
        ([], {"LANG": "zh_CN.UTF-8"}),
        ([], {"LC_MESSAGES": "zh_CN.UTF-8"}),
        ([], {"LANGUAGE": "xx:zh_CN:de"}),
    ],
    ids=str,
)
def test_chinese_labels_line_up(player: Player, options: list[str], variables: dict[str, str]) -> None:
    player.has_played(board_slot("classic-3"), GOAL_THEN_LOST, 200)
    terminal = player.play("--size", "3", *options, **variables)
    terminal.wait_for("得分", "历史最高", "Q")
    (score_row, score_column), (best_row, best_column) = map(terminal.place_of, "得历")
    assert score_column == best_column
    score_digits, best_digits = (
        [x for x in range(score_column, 80) if terminal.screen.buffer[row][x].data.isdigit()]
        for row in (score_row, best_row)
    )
    assert len(score_digits) == 4
    assert score_digits == best_digits


def test_numbers_follow_the_language_and_the_region(player: Player) -> None:
    player.has_played(board_slot("classic-3"), GOAL_THEN_LOST)
    player.play("--size", "3", "--lang", "de").wait_for("4.124")
    player.play("--size", "3", LANG="en_DK.UTF-8").wait_for("Score 4.124")
    assert "4.124" in player.output("stats", LANG="de_DE.UTF-8")


def test_an_unknown_system_language_is_english_but_an_unknown_choice_is_refused(player: Player) -> None:
    assert "Games played" in player.output("stats", LANG="eu_ES.UTF-8")
    assert "no language 'klingon'" in player.refusal("play", "--lang", "klingon")


def test_the_cache_follows_the_catalog(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    source = tmp_path / "de.po"
    monkeypatch.setenv("TWENTY48_HOME", str(tmp_path))
    monkeypatch.setattr(language, "catalog_path", lambda code: source)

    def word_for_score() -> str:
        return GNUTranslations(BytesIO(language.compiled_catalog("de", ""))).gettext("Score")

    for word in ("Punkte", "Stand"):
        source.write_text(f'msgid "Score"\nmsgstr "{word}"\n')
        assert word_for_score() == word
    monkeypatch.delattr("babel.messages.pofile.read_po")
    assert word_for_score() == "Stand"


@pytest.mark.parametrize(("text", "columns"), [("Score", 5), ("历史最高", 8), ("점수", 4), ("e\u0301", 1)])
def test_width_counts_columns(text: str, columns: int) -> None:
    assert width(text) == columns


def test_control_characters_and_letters_that_an_encoding_lacks_become_question_marks() -> None:
    assert showable("4×4 Zurück 得", "latin-1") == "4×4 Zurück ?"
    assert showable("two\nlines\x1b\x9b", "utf-8") == "two?lines??"
