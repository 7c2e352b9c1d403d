"""All the adapters together. The page is wired to a real set, and its tests to a set of fakes."""

import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from twenty48_web.browser import bridge
from twenty48_web.browser.ads import Ads
from twenty48_web.browser.device import Device
from twenty48_web.browser.dialog import Dialog
from twenty48_web.browser.document import Look, ToastArea
from twenty48_web.browser.downloads import download
from twenty48_web.browser.feedback import Feedback
from twenty48_web.browser.history import History
from twenty48_web.browser.sharing import Files, ShareSheet
from twenty48_web.browser.site import Site, read_site
from twenty48_web.browser.storage import WebStore
from twenty48_web.browser.tab import Tab
from twenty48_web.components.board.live import Display


class Browser(NamedTuple):
    site: Site
    clock: Callable[[], float]
    random: Callable[[], int]
    download: Callable[[str], Awaitable[bytes]]
    store: WebStore
    tab_store: WebStore
    display: Display
    dialog: Dialog
    toast_area: ToastArea
    history: History
    look: Look
    tab: Tab
    device: Device
    feedback: Feedback
    files: Files
    share_sheet: ShareSheet
    ads: Ads


def real_browser() -> Browser:
    bridge.connect()
    site, store, display = read_site(), WebStore(lambda: bridge.window.localStorage), Display()
    return Browser(
        site=site,
        clock=time.time,
        random=bridge.random_bits,
        download=download,
        store=store,
        tab_store=WebStore(lambda: bridge.window.sessionStorage),
        display=display,
        dialog=Dialog(display.region),
        toast_area=ToastArea(),
        history=History(),
        look=Look(store),
        tab=Tab(),
        device=Device(),
        feedback=Feedback(),
        files=Files(),
        share_sheet=ShareSheet(),
        ads=Ads(site.ad_client),
    )
