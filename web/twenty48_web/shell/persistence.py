"""Guards the saves against a browser that clears storage of its own accord."""

from twenty48.i18n.text import _
from twenty48.play.profile import Profile
from twenty48_web.browser.device import Device
from twenty48_web.shell.toasts import Toasts


class Persistence:
    def __init__(self, profile: Profile, device: Device, toasts: Toasts) -> None:
        self._profile = profile
        self._device = device
        self._toasts = toasts

    async def warn(self) -> None:
        """Call it when the player has something worth keeping. It speaks once."""
        if self._device.clears_idle_storage and not self._profile.settings.storage_secured:
            self._profile.change_settings(storage_secured=True)
            self._toasts.tell(
                _(
                    "Safari clears a site after seven days away. "
                    "Copy a backup, install the app, and paste it there."
                )
            )

    async def protect(self) -> None:
        """Firefox asks the player about this, so only a control that says why may call it."""
        if await self._device.ask_to_persist():
            self._toasts.answer(_("This browser will keep your saves."), "check")
        else:
            self._toasts.answer(_("This browser made no promise. Make a backup now and then."))
