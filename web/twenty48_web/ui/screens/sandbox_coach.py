"""The coach in the sandbox. While it is on, it advises on every board that comes up."""

import asyncio

from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, explain
from twenty48.play.sandbox import Sandbox
from twenty48.rules.board import Cells
from twenty48.rules.game import Setup
from twenty48.saves.profile import Profile
from twenty48.wording.hints import hint_line
from twenty48_web.ui.shell.coaches import Coaches
from twenty48_web.ui.shell.screen import Shell
from twenty48_web.ui.shell.slices import in_slices
from twenty48_web.views.hint import Hint


class SandboxCoach:
    def __init__(self, shell: Shell, profile: Profile, sandbox: Sandbox, coaches: Coaches) -> None:
        self.hint: Hint | None = None
        self._shell = shell
        self._profile = profile
        self._sandbox = sandbox
        self._coaches = coaches
        self._question: tuple[Setup, Cells] | None = None
        self._thinking: asyncio.Task[None] | None = None

    @property
    def is_on(self) -> bool:
        return self._profile.settings.sandbox_coach

    def switch(self) -> None:
        self._profile.change_settings(sandbox_coach=not self.is_on)

    def follow(self, *, is_editing: bool) -> None:
        """Call this after anything that may have changed the board. An answer never outlasts its board."""
        trail = self._sandbox.trail
        is_wanted = self.is_on and not is_editing and not trail.is_over and any(trail.position.cells)
        if not is_wanted:
            self._ask(None, None)
            return
        try:
            self._sandbox.check_coach_allowed()
        except Twenty48Error as error:
            self._ask(None, Hint(explain(error)))
            return
        if (question := (trail.setup, trail.position.cells)) != self._question:
            self._ask(question, Hint(_("The coach is thinking…")))

    def _ask(self, question: tuple[Setup, Cells] | None, meanwhile: Hint | None) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._question, self.hint = question, meanwhile
        self._thinking = self._shell.tasks.spawn(self._advise(*question)) if question else None

    async def _advise(self, setup: Setup, cells: Cells) -> None:
        try:
            coach = await self._coaches.coach_for(setup)
        except Twenty48Error as error:
            self.hint = Hint(explain(error))
            return
        advice = await in_slices(coach.advise(cells))
        self.hint = Hint(hint_line(advice), advice.move)
        self._shell.notices.speak(self.hint.line)
