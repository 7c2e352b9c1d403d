"""The break that earns a fourth undo."""

import asyncio

from tests.page.fakes import FakePage
from tests.vectors import CASCADE_LOST
from twenty48_web.features.game import ad_break

SHORT_CARD_SECONDS = 0.02


def out_of_undos():
    page = FakePage(f"game={CASCADE_LOST.setup.name}")
    page.swipe(CASCADE_LOST.moves[:5])
    for _undo in range(3):
        page.tap("Undo")
    return page


def test_break_is_called_an_ad_only_if_one_may_come():
    page = out_of_undos()
    page.tap("Undo")
    assert "a short tip" in page.dialog
    page.tap("Cancel")
    page.browser.ads.may_come = True
    page.tap("Undo")
    assert "ad break" in page.dialog


def test_card_waits_while_the_page_is_hidden(monkeypatch):
    monkeypatch.setattr(ad_break, "CARD_SECONDS", SHORT_CARD_SECONDS)
    page = out_of_undos()
    page.tap("Undo")
    page.stage.screen.pause()
    page.tap("Get an extra undo")
    asyncio.get_event_loop().run_until_complete(asyncio.sleep(2 * SHORT_CARD_SECONDS))
    assert "Strategy tip" in page.dialog
    page.stage.screen.resume()
    page.wait_until(lambda: not page.dialog)
    assert page.browser.display.board.jump.call_count == 4
