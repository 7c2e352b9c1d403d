"""Guards the saves against a browser that clears storage of its own accord."""

from twenty48.i18n.text import _
from twenty48.saves.profile import Profile
from twenty48_web.ui.platform.device import Device
from twenty48_web.ui.shell.notices import Notices


class Safekeeping:
    def __init__(self, profile: Profile, device: Device, notices: Notices) -> None:
        self._profile = profile
        self._device = device
        self._notices = notices

    async def secure(self) -> None:
        """Call it when the player has something worth keeping. It acts once."""
        if self._profile.settings.storage_secured:
            return
        self._profile.change_settings(storage_secured=True)
        if self._device.clears_idle_storage:
            self._notices.tell(
                _("Safari clears a site after seven days away. Install the app or make a backup.")
            )
        await self._device.ask_to_persist()
