"""All the adapters together. The page is wired to a real set, and its tests to a set of fakes."""

import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from twenty48_web.ui.platform import bridge
from twenty48_web.ui.platform.ads import Ads
from twenty48_web.ui.platform.device import Device
from twenty48_web.ui.platform.dialog import Dialog
from twenty48_web.ui.platform.display import Display
from twenty48_web.ui.platform.downloads import download
from twenty48_web.ui.platform.feedback import Feedback
from twenty48_web.ui.platform.files import Files
from twenty48_web.ui.platform.history import History
from twenty48_web.ui.platform.loader import Loader
from twenty48_web.ui.platform.look import Look
from twenty48_web.ui.platform.share import Outbox
from twenty48_web.ui.platform.shelf import Shelf
from twenty48_web.ui.platform.site import Site, read_site
from twenty48_web.ui.platform.storage import WebStore
from twenty48_web.ui.platform.tab import Tab


class Browser(NamedTuple):
    site: Site
    clock: Callable[[], float]
    random: Callable[[], int]
    download: Callable[[str], Awaitable[bytes]]
    loader: Loader
    store: WebStore
    tab_store: WebStore
    display: Display
    dialog: Dialog
    shelf: Shelf
    history: History
    look: Look
    tab: Tab
    device: Device
    feedback: Feedback
    files: Files
    outbox: Outbox
    ads: Ads


def real_browser() -> Browser:
    bridge.connect()
    site, store, display = read_site(), WebStore(lambda: bridge.window.localStorage), Display()
    return Browser(
        site=site,
        clock=time.time,
        random=bridge.random_bits,
        download=download,
        loader=Loader(),
        store=store,
        tab_store=WebStore(lambda: bridge.window.sessionStorage),
        display=display,
        dialog=Dialog(display.region),
        shelf=Shelf(),
        history=History(),
        look=Look(store),
        tab=Tab(),
        device=Device(),
        feedback=Feedback(),
        files=Files(),
        outbox=Outbox(),
        ads=Ads(site.ad_client),
    )
