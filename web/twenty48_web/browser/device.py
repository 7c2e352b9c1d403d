"""What kind of device this is."""

from contextlib import suppress

from twenty48_web.browser import bridge


class Device:
    @property
    def language_tags(self) -> list[str]:
        return list(bridge.window.navigator.languages or [])

    @property
    def is_installed(self) -> bool:
        is_on_home_screen = getattr(bridge.window.navigator, "standalone", False) is True
        return is_on_home_screen or bool(bridge.window.matchMedia("(display-mode: standalone)").matches)

    @property
    def is_iphone_or_ipad(self) -> bool:
        navigator = bridge.window.navigator
        agent: str = navigator.userAgent
        # An iPad calls itself a Mac, but no Mac has a touch screen.
        return "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and navigator.maxTouchPoints > 1)

    @property
    def clears_idle_storage(self) -> bool:
        """Safari, like any browser on an iPhone, wipes a site that is not installed after seven days away."""
        agent: str = bridge.window.navigator.userAgent
        is_safari = "Safari" in agent and not any(
            other in agent for other in ("Chrome", "Chromium", "Android")
        )
        return (is_safari or self.is_iphone_or_ipad) and not self.is_installed

    async def keyboard_layout(self) -> dict[str, str]:
        """What each key types, by its code. Only Chromium tells, and not inside a frame."""
        with suppress(AttributeError, bridge.JsError):
            layout = await bridge.window.navigator.keyboard.getLayoutMap()
            return dict(bridge.window.Object.fromEntries(layout).to_py())
        return {}

    async def ask_to_persist(self) -> bool:
        with suppress(AttributeError, bridge.JsError):
            return bool(await bridge.window.navigator.storage.persist())
        return False
