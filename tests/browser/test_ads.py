"""The fourth undo: for a strategy card, or for an ad from a stand-in for Google's script."""

import re

from playwright.sync_api import Page, Route, expect

from tests.browser.harness import AD_CLIENT, Visitor, reload
from tests.browser.playing import (
    arrive,
    click,
    control,
    expect_dialog,
    expect_no_dialog,
    expect_position,
    link_to,
    new_browser,
    play,
    press,
    value,
    visit,
)
from tests.vectors import CASCADE_LOST, Vector, quick_daily

GAME = CASCADE_LOST
LAST = len(GAME.moves)

# The test says when the card's time is up, so that a slow machine can still leave it early.
HOLD_THE_CARD = """
window.heldTimers = [];
window.setTimeout = new Proxy(setTimeout, {
    apply: (set, _, timer) => Math.abs(timer[1] - 5000) < 50 ? heldTimers.push(timer[0]) : set(...timer),
});"""

# The ticks of the wait for Google come only when the test says so.
HURRY_THE_WAIT = """() => {
    const ticks = new Set();
    window.setInterval = tick => ticks.add(tick) && tick;
    window.clearInterval = tick => ticks.delete(tick);
    window.passSeconds = seconds => Array.from({length: seconds * 5}, () => ticks.forEach(tick => tick()));
}"""

# The calls of the Ad Placement API, in its order. `endAd` plays the viewer's part.
STAND_IN = """
const queued = window.adsbygoogle;
window.adsbygoogle = {
    push(request) {
        if (request.sound) window.adSound = request.sound;
        if (request.onReady && window.asksForConsent) {
            const message = document.body.appendChild(document.createElement("button"));
            message.style.cssText = "position: fixed; inset: 0; z-index: 2147483644; width: 100%";
            message.textContent = "Consent";
            return (message.onclick = () => request.onReady(message.remove()));
        }
        if (!request.type) return request.onReady?.();
        if (window.hasNoAd) return request.adBreakDone({breakStatus: "notReady"});
        request.beforeReward(() => {
            window.wasShownFromClick = window.event?.type === "click";
            if (window.neverBegins) return;
            request.beforeAd();
            location.hash = "goog_rewarded";
            window.endAd = how => [how, "afterAd", "adBreakDone"].forEach(name => request[name]({}));
        });
    },
};
queued.forEach(window.adsbygoogle.push);
"""


class AdServer:
    """Answers every request that would leave the site, with `script` or, if that is None, a refusal."""

    def __init__(self, visitor: Visitor, url: str, script: str | None) -> None:
        self.script = script
        self.requests: list[str] = []
        visitor.url = visitor.quick_url = url
        context = new_browser(visitor, init_script=HOLD_THE_CARD)
        context.route(re.compile("^https:"), self._answer)
        self.page = visitor.open(link_to(GAME), context=context)

    def _answer(self, route: Route) -> None:
        self.requests.append(route.request.url)
        if self.script is None:
            route.abort("blockedbyclient")
        else:
            cors = {"Access-Control-Allow-Origin": "*"}
            route.fulfill(body=self.script, content_type="text/javascript", headers=cors)


def let_five_seconds_pass(page: Page) -> None:
    assert page.evaluate("heldTimers.splice(0).map(ring => ring()).length")
    page.evaluate("new Promise(requestAnimationFrame)")


def lose_with_no_undos(page: Page, game: Vector = GAME) -> None:
    play(page, game.moves + "ZZZ" + game.moves[-3:])
    expect_dialog(page, "No more moves")
    assert value(page, "undo") == 0


def test_the_strategy_card_earns_one_undo_if_read_to_its_end(visitor: Visitor) -> None:
    page = arrive(visitor, link_to(GAME), init_script=HOLD_THE_CARD)
    lose_with_no_undos(page)
    click(page, "Undo", "Get an extra undo")
    expect_dialog(page, "Strategy tip")
    reload(page)
    expect_position(page, GAME)

    click(page, "Undo", "Get an extra undo")
    expect_dialog(page, "Strategy tip")
    page.keyboard.press("Escape")
    expect_dialog(page, "No more moves")
    let_five_seconds_pass(page)
    expect_position(page, GAME)

    click(page, "Undo", "Get an extra undo")
    expect_dialog(page, "Strategy tip")
    let_five_seconds_pass(page)
    expect_position(page, GAME, LAST - 1)
    expect(control(page, "Undo")).to_be_disabled()
    press(page, "Z" + GAME.moves[-1])
    expect_dialog(page, "No more moves")
    expect(control(page, "Undo")).to_have_count(0)


def test_only_an_ad_that_is_viewed_earns_the_undo(visitor: Visitor, url_with_options: str) -> None:
    ads = AdServer(visitor, url_with_options, STAND_IN)
    page = ads.page
    visit(page, "daily=2026-10-26")
    lose_with_no_undos(page, quick_daily("2026-10-26"))
    press(page, "Z")
    expect_dialog(page, "No more moves")
    expect(control(page, "Undo")).to_have_count(0)

    visit(page, link_to(GAME))
    lose_with_no_undos(page)
    click(page, "Undo")
    expect_dialog(page, "No undos left")
    assert ads.requests == []

    click(page, "Get an extra undo", "Watch the ad")
    assert page.evaluate("wasShownFromClick")
    assert [url.partition("?")[2] for url in ads.requests] == [f"client={AD_CLIENT}"]
    # The game lies under the ad, and keeps still.
    for key in ("z", "r", "?", "ArrowLeft"):
        page.keyboard.press(key)
        expect_no_dialog(page)
    page.evaluate("endAd('adDismissed')")
    expect_dialog(page, "No more moves")
    expect_position(page, GAME)

    click(page, "Undo", "Get an extra undo", "Watch the ad")
    page.evaluate("endAd('adViewed')")
    expect_position(page, GAME, LAST - 1)
    expect(control(page, "Undo")).to_be_disabled()
    assert page.url.endswith(f"#{link_to(GAME)}")
    ads_txt = page.request.get(f"{url_with_options}ads.txt").text()
    assert ads_txt == "google.com, pub-1234567890123456, DIRECT, f08c47fec0942fa0\n"


def test_the_wait_pauses_for_consent_and_an_ad_that_never_ends_gives_way(
    visitor: Visitor, url_with_options: str
) -> None:
    page = AdServer(visitor, url_with_options, f"window.asksForConsent = true; {STAND_IN}").page
    page.evaluate(HURRY_THE_WAIT)
    lose_with_no_undos(page)
    click(page, "Undo", "Get an extra undo")
    consent = page.get_by_role("button", name="Consent")
    expect(consent).to_be_visible()
    page.evaluate("passSeconds(60)")
    consent.click()
    click(page, "Watch the ad")
    page.evaluate("passSeconds(10)")
    expect_no_dialog(page)
    page.evaluate("passSeconds(30)")
    expect_dialog(page, "Strategy tip")

    page.keyboard.press("Escape")
    click(page, "Undo", "Get an extra undo", "Watch the ad")
    page.locator("#board").click()
    expect_dialog(page, "Strategy tip")
    let_five_seconds_pass(page)
    expect_position(page, GAME, LAST - 1)


def test_each_break_is_told_of_the_sound_and_an_ad_that_never_begins_gives_way(
    visitor: Visitor, url_with_options: str
) -> None:
    page = AdServer(visitor, url_with_options, f"window.neverBegins = true; {STAND_IN}").page
    page.evaluate("async client => void await twenty48.ads.request(client, true)", AD_CLIENT)
    assert page.evaluate("adSound") == "on"
    lose_with_no_undos(page)
    click(page, "Undo", "Get an extra undo", "Watch the ad")
    assert page.evaluate("adSound") == "off"
    expect_dialog(page, "Strategy tip")


def test_the_card_stands_in_when_no_ad_comes(visitor: Visitor, url_with_options: str) -> None:
    ads = AdServer(visitor, url_with_options, script=None)
    page = ads.page
    lose_with_no_undos(page)

    def expect_card() -> None:
        click(page, "Undo", "Get an extra undo")
        expect_dialog(page, "Strategy tip")
        page.keyboard.press("Escape")

    page.evaluate("Object.defineProperty(navigator, 'onLine', {value: false, configurable: true})")
    expect_card()
    assert ads.requests == []
    page.evaluate("delete navigator.onLine")

    expect_card()
    assert len(ads.requests) == 1
    visitor.expected = "ERR_BLOCKED_BY_CLIENT"

    # Some blockers answer with an empty script, which calls nothing back.
    ads.script = ""
    expect_card()

    ads.script = f"window.hasNoAd = true; {STAND_IN}"
    reload(page)
    click(page, "Undo", "Get an extra undo")
    expect_dialog(page, "Strategy tip")
    let_five_seconds_pass(page)
    expect_position(page, GAME, LAST - 1)
    assert len(ads.requests) == 3
