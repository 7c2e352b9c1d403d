"""What the page says of its offline copy."""

from tests.page.fakes import FakePage, words
from twenty48_web.browser.tab import AppState


def test_an_offline_copy_that_is_delayed_is_told_once_and_so_is_its_end():
    page = FakePage()
    [app_changed] = page.browser.tab.watch_app.call_args.args
    delayed = AppState(can_install=False, is_ready_offline=False, has_update=False, is_offline_delayed=True)
    ready = delayed._replace(is_ready_offline=True, is_offline_delayed=False)
    for page.browser.tab.app in (delayed, delayed, ready, ready):
        app_changed()
    assert [words(toast) for toast in page.browser.toast_area.tree] == [
        "Not ready to play offline yet. The download will go on when it can.",
        "Ready to play offline.",
    ]
