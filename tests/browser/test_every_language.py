"""Every screen in many languages, on the narrowest phone. Set TWENTY48_ALL_LANGUAGES to try them all."""

import os
import re

import pytest

from tests.browser.tour import MISFITS, choose_language, open_tour, tour
from twenty48.i18n.languages import LANGUAGES

GROUPS = 2
# A tour takes five seconds, so the usual run has the languages with the longest words or the widest letters.
WIDEST = ("en", "de", "fi", "el", "ta", "ar", "ja")
TRIED = list(LANGUAGES) if "TWENTY48_ALL_LANGUAGES" in os.environ else WIDEST

ALL_WORDS = """() => {
    const named = [...document.querySelectorAll("[aria-label], [title]")]
        .flatMap(element => [element.getAttribute("aria-label"), element.title]);
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    const code = "kbd, textarea, code-editor, pre, code, bdi";
    const skipped = `script, noscript, mpy-config, [hidden], .languages, ${code}`;
    while (walker.nextNode()) {
        if (!walker.currentNode.parentElement.closest(skipped)) texts.push(walker.currentNode.data);
    }
    return [document.title, ...named, ...texts].join(" ");
}"""
NAMES = {"Twenty", "Zip", "UTC", "iPhone", "iPad", "Safari", "QWERTY"}
NAMES |= {"Python", "Expectimax", "LR", "leagl", "my", "order"}  # The lab's sentences quote the tour's bot.


def misfits_on_tour(page):
    return {stop: found for stop in tour(page) if (found := page.evaluate(MISFITS))}


@pytest.mark.parametrize("group", range(GROUPS))
def test_no_text_is_clipped_or_overflows(visitor, group):
    page = open_tour(visitor, viewport=(320, 480))
    misfits = {}
    for language in map(LANGUAGES.get, TRIED[group::GROUPS]):
        choose_language(page, language.code)
        assert page.get_attribute("html", "dir") == ("rtl" if language.rtl else "ltr")
        if found := misfits_on_tour(page):
            misfits[language.code] = found
    assert misfits == {}


def test_long_words_fit_at_other_sizes_and_text_twice_the_size_fits(visitor):
    page = open_tour(visitor)
    for code, (width, height) in {"de": (1280, 800), "ru": (568, 320), "el": (390, 844)}.items():
        page.set_viewport_size({"width": width, "height": height})
        choose_language(page, code)
        assert misfits_on_tour(page) == {}, code
    choose_language(page, "en")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert misfits_on_tour(page) == {}


def test_the_check_notices_text_that_does_not_fit(visitor):
    page = visitor.open("play=classic-4", viewport=(320, 480))
    page.evaluate("document.getElementById('status').textContent = 'long '.repeat(60)")
    assert page.evaluate(MISFITS) == ["long " * 60]


def test_russian_fits_and_nothing_is_shown_or_spoken_without_its_catalog(visitor):
    page = open_tour(visitor, locale="ru-RU", viewport=(320, 480))
    for stop in tour(page):
        assert set(re.findall("[A-Za-z]{2,}", page.evaluate(ALL_WORDS))) <= NAMES, stop
        assert page.evaluate(MISFITS) == [], stop
