"""All the adapters together. The page is wired to this set, and its tests to a set of fakes."""

import time

from twenty48_web.browser.ads import Ads
from twenty48_web.browser.device import Device, Speaker
from twenty48_web.browser.lab import Lab
from twenty48_web.browser.overlays import Dialog, ToastArea
from twenty48_web.browser.sharing import Files, ShareSheet
from twenty48_web.browser.site import download, read_site
from twenty48_web.browser.storage import WebStore
from twenty48_web.browser.tab import History, Tab
from twenty48_web.components.board.live import Display


class Browser:
    def __init__(self) -> None:
        self.site = read_site()
        self.clock = time.time
        self.download = download
        self.store = WebStore("localStorage")
        self.tab_store = WebStore("sessionStorage")
        self.display = Display()
        self.dialog = Dialog(self.display.region)
        self.toast_area = ToastArea()
        self.history = History()
        self.tab = Tab(self.store)
        self.device = Device()
        self.random = self.device.random_bits
        self.speaker = Speaker()
        self.files = Files()
        self.share_sheet = ShareSheet()
        self.lab = Lab(self.site.weight_urls["classic-4.bin"])
        self.ads = Ads(self.site.ad_client)
