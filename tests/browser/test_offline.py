"""Offline play, installation and releases, on a plain static host under a sub-path."""

from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect

from tests.browser.harness import (
    PREFIX,
    START_TIMEOUT_MS,
    SUB_PATH,
    StaticHost,
    Visitor,
    cells,
    chromium_options,
    reload,
    wait_for_snapshot,
    wait_until,
    wait_until_offline_ready,
    wait_until_playable,
)
from twenty48_web.build import translations
from twenty48_web.build.site import SiteOptions

GAME = "game=classic-4-7"
SIBLING_CACHES = ["another-app", f"twenty48:{SUB_PATH}beta/:1234", "twenty48:/:1234"]

LOOK_FOR_RELEASE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise(done => worker.onstatechange = done);
    return worker?.state ?? "redundant";
}"""
ARCHIVES_HAVE_LEFT_MEMORY = """async () => {
    const {FS} = await twenty48.interpreter;
    return FS.stat("/lib/game.zip").size + FS.stat("/lib/python314.zip").size === 0;
}"""


@pytest.fixture(scope="session")
def next_release(tmp_path_factory: pytest.TempPathFactory, built_once) -> Path:
    """The same site with a changed German catalog."""
    folder = tmp_path_factory.mktemp("next-release")
    german = folder / "de" / "LC_MESSAGES" / "twenty48.po"
    german.parent.mkdir(parents=True)
    german.write_text('msgid "Play"\nmsgstr "Auf geht es"\n')
    real_path = translations.catalog_path
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(translations, "catalog_path", lambda code: german if code == "de" else real_path(code))
        return built_once("next-release", SiteOptions())


def install(visitor: Visitor) -> Page:
    page = visitor.open(GAME, service_workers=True)
    wait_until_offline_ready(page)
    return page


def play_on(page: Page) -> list[int]:
    before = cells(page)
    for key in ("ArrowLeft", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    assert sum(cells(page)) > sum(before)
    return cells(page)


def release(page: Page) -> str:
    return str(page.evaluate("JSON.parse(twenty48.config).release"))


def cache_names(page: Page) -> set[str]:
    return set(page.evaluate("caches.keys()"))


def let_the_new_worker_in(page: Page) -> None:
    """Chromium may wait until the old one has been idle for a long while, so this stops it."""
    wait_until_offline_ready(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    for _attempt in range(100):
        if page.evaluate("async () => !(await navigator.serviceWorker.ready).waiting"):
            return
        devtools.send("ServiceWorker.stopAllWorkers")
        page.wait_for_timeout(300)
    raise AssertionError("The new worker is still waiting.")


def was_restored(page: Page) -> bool:
    return bool(page.evaluate("performance.getEntriesByName('restored').length"))


def test_after_one_visit_everything_works_with_the_server_gone(visitor: Visitor, host: StaticHost) -> None:
    page = install(visitor)
    position = play_on(page)
    wait_for_snapshot(page)
    host.stop()

    reload(page)
    assert was_restored(page)
    assert cells(page) == position
    play_on(page)

    page.goto(f"{host.url}%23{GAME}")
    wait_until_playable(page)
    assert page.url == f"{host.url}#{GAME}"

    page.goto(host.url + "index.html?from=friend")
    wait_until_playable(page)
    page.get_by_role("link", name="Calendar").click()
    expect(page.locator("[data-date]").first).to_be_visible(timeout=START_TIMEOUT_MS)
    page.go_back()
    page.get_by_role("button", name="Language").click()
    page.get_by_role("button", name="العربية").click()
    expect(page.locator("html")).to_have_attribute("lang", "ar")

    wait_until(page, ARCHIVES_HAVE_LEFT_MEMORY)
    page.evaluate("location.hash = 'watch'")
    expect(page.locator("#score")).not_to_have_attribute("data-value", "0", timeout=START_TIMEOUT_MS)


def damage_stored(page: Page, name: str) -> None:
    page.evaluate(
        """async name => {
        const cache = await caches.open((await caches.keys())[0]);
        const request = (await cache.keys()).find(request => request.url.includes(name));
        await cache.put(request, new Response(Uint32Array.of(64)));
    }""",
        name,
    )


def asked_for(host: StaticHost, name: str) -> int:
    return sum(name in path for path in host.requests)


def test_the_snapshot_restores_on_any_device_and_is_taken_again_if_it_fails(
    visitor: Visitor, host: StaticHost
) -> None:
    """A worker always takes it without wasm-gc, since it cannot tell an iPad from a Mac."""
    uses_wasm_gc = """async () => {
        const {_module} = await twenty48.interpreter;
        const {HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET} = _module;
        return HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4] !== 0;
    }"""
    page = install(visitor)
    wait_for_snapshot(page)
    host.stop()
    for device, expected in (("Android", True), ("iPhone", False)):
        page.add_init_script(
            f"Object.defineProperty(navigator, 'userAgent', {{value: '{device}', configurable: true}})"
        )
        reload(page)
        assert was_restored(page), device
        assert page.evaluate(uses_wasm_gc) is expected
        play_on(page)

    damage_stored(page, "snapshot")
    for is_restored in (False, True):
        reload(page)
        assert was_restored(page) is is_restored
        play_on(page)


def test_a_damaged_offline_copy_is_mended_and_an_unreadable_one_passed_over(
    visitor: Visitor, host: StaticHost
) -> None:
    page = install(visitor)
    damage_stored(page, ".wasm")
    reload(page)
    wait_until_offline_ready(page)
    host.refuse = lambda path: True
    reload(page)
    play_on(page)
    assert visitor.errors == []

    [worker] = page.context.service_workers
    worker.evaluate("caches.match = () => Promise.reject(new TypeError('Internal error')), null")
    host.refuse, host.requests = lambda path: False, []
    reload(page)
    assert SUB_PATH in host.requests
    play_on(page)
    visitor.expected = ".*"  # The browser logs each file that the offline copy could not give.


@pytest.mark.parametrize("file", ["sw.js", "languages/sw."])
def test_an_offline_copy_that_is_interrupted_says_so_and_is_finished_later(
    visitor: Visitor, host: StaticHost, file: str
) -> None:
    host.fault = lambda path: "cut" if file in path else None
    page = visitor.open(GAME, service_workers=True)
    page.wait_for_function("() => twenty48.app.offlineDelayed", timeout=START_TIMEOUT_MS)
    assert not page.evaluate("twenty48.app.offlineReady")

    host.fault = lambda path: None
    wait_until_offline_ready(page)
    assert asked_for(host, "languages/de.") == len([".json", ".mo.xz"])
    visitor.expected = ".*"


def test_under_save_data_the_game_is_called_ready_only_once_the_coach_has_been_used(
    visitor: Visitor, host: StaticHost
) -> None:
    save_data = """Object.defineProperty(navigator.connection, "saveData", {value: true});
        navigator.serviceWorker?.addEventListener("message", () => window.hasAnswered = true)"""
    page = visitor.open(GAME, service_workers=True, init_script=save_data)
    wait_until(page, "window.hasAnswered")
    assert asked_for(host, ".bin") == 0
    assert not page.evaluate("twenty48.app.offlineReady || twenty48.app.offlineDelayed")

    weights = page.evaluate("Object.values(JSON.parse(twenty48.config).weights)")
    page.evaluate("async url => void await twenty48.fetchBytes(url)", weights[0])
    wait_until(page, "dispatchEvent(new Event('online')) && twenty48.app.offlineReady")
    assert asked_for(host, ".bin") == len(weights)


def test_a_release_waits_for_the_next_start_and_spares_what_it_can(
    visitor: Visitor, host: StaticHost, site: Path, next_release: Path
) -> None:
    page = install(visitor)
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", SIBLING_CACHES)
    old = release(page)

    host.folder, host.requests = next_release, []
    assert page.evaluate(LOOK_FOR_RELEASE) == "installed"
    downloaded = [path.removeprefix(SUB_PATH) for path in host.requests if "/assets/" in path]
    assert downloaded != []
    assert [path for path in downloaded if (site / path).exists()] == []
    position = play_on(page)
    assert release(page) == old

    host.stop()
    reload(page)
    assert release(page) != old
    assert cells(page) == position

    let_the_new_worker_in(page)
    reload(page)
    wait_until_offline_ready(page)
    assert not page.evaluate("twenty48.app.updateReady")
    assert cache_names(page) == {PREFIX + release(page), *SIBLING_CACHES}


def test_an_update_that_fails_or_is_withdrawn_changes_nothing(
    visitor: Visitor, host: StaticHost, site: Path, next_release: Path
) -> None:
    page = install(visitor)
    first, position = release(page), play_on(page)

    host.folder, host.refuse = next_release, lambda path: ".mo." in path
    assert page.evaluate(LOOK_FOR_RELEASE) == "redundant"
    # The host now has every asset, but answers with a page that is not this worker's.
    host.refuse, host.fault = lambda path: False, lambda path: "html" if path == "/" else None
    assert page.evaluate(LOOK_FOR_RELEASE) == "redundant"
    host.refuse = lambda path: True
    reload(page)
    assert (release(page), cells(page)) == (first, position)

    host.refuse, host.fault = lambda path: False, lambda path: None
    for folder in (next_release, site):
        host.folder = folder
        assert page.evaluate(LOOK_FOR_RELEASE) != "redundant"
    host.stop()
    reload(page)
    assert (release(page), cells(page)) == (first, position)


def test_agreeing_to_an_update_leaves_another_tab_playing(
    visitor: Visitor, host: StaticHost, next_release: Path
) -> None:
    playing = install(visitor)
    old = release(playing)
    home = visitor.open(context=playing.context)
    host.folder = next_release
    playing.evaluate(LOOK_FOR_RELEASE)

    assert release(home) == old
    with home.expect_navigation():
        home.get_by_role("button", name="Update now").click()
    wait_until_playable(home)
    assert release(home) != old
    let_the_new_worker_in(home)

    assert release(playing) == old
    assert PREFIX + old in cache_names(playing)
    play_on(playing)


def test_chromium_finds_the_site_installable(browser: Browser, site_url: str, tmp_path: Path) -> None:
    # Nothing is installable from the private profiles that the other tests use.
    with browser.browser_type.launch_persistent_context(tmp_path, **chromium_options()) as context:
        page = context.new_page()
        page.goto(site_url)
        wait_until_offline_ready(page)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
