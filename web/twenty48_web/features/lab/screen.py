"""The lab's screen. It keeps the bot in the editor, saved as it is typed, and leads through the course."""

import re
from functools import partial
from importlib.util import decode_source

from twenty48.bots.scores import estimate
from twenty48.errors import Twenty48Error
from twenty48.i18n.text import _, number
from twenty48.lab import saved
from twenty48.lab.course import STEPS, new_bot, solution, starting_bot
from twenty48.lab.games import TEST_SEEDS
from twenty48.lab.saved import MOST_CODE_LETTERS, STEPS_PASSED, SavedBot, saved_bots
from twenty48.sharing.links import Link, Place, ToBot
from twenty48_web.features.lab import view as views
from twenty48_web.features.lab.runs import Results, Runs
from twenty48_web.markup import actions
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.screen import Screen, Shell

_MOST_FILE_BYTES = 1_000_000


class LabScreen(Screen):
    keys = (actions.BACK, actions.PLAY_OR_PAUSE, actions.READ_BOARD, actions.READ_ROW)
    parent = Place.LEARN
    scrolls = True

    def __init__(self, shell: Shell, link: Link) -> None:
        super().__init__(shell)
        shared = link.bot if isinstance(link, ToBot) else None
        lab, files, sharing = shell.browser.lab, shell.browser.files, shell.sharing
        self._lab, self._files, self._shared = lab, files, shared
        left, results = self.recall(Place.LAB) or (None, None)
        is_current = left and (left in saved_bots(self.profile) or (left.step and not left.edited))
        self._bot = shared or (left if left and is_current else self._latest_bot())
        self._runs = runs = Runs(self, lab, results if results and left == self._bot else Results())
        self.on(views.RUN, lambda: runs.run(self._bot.code))
        self.on(views.TEST, lambda: runs.test(self._bot.code, self._judge))
        self.on(views.REPLAY, lambda: sharing.replay(runs.recording()))
        self.on(actions.REVIEW, lambda: sharing.review(runs.recording()))
        self.on_choice(views.CODE, lambda code: self._save(self._bot._replace(code=code)))
        self.on_choice(views.NAME, lambda name: self._save(self._bot._replace(name=name)))
        self.on(views.KEEP, lambda: self._save(self._bot))
        self.on(views.TOO_LONG, lambda: shell.toasts.complain(saved.too_long()))
        self.on(views.SHARE, lambda: sharing.share(_("Try my Twenty48 bot!"), ToBot(self._bot)))
        self.on(views.DOWNLOAD, self._download)
        self.on(views.LIST_BOTS, self._list_bots)
        self.on(views.NEW_BOT, lambda: self._add(new_bot()))
        self.on(actions.FILE_PICKED, lambda: shell.tasks.spawn(self._open_file()))
        self.on_choice(views.OPEN_STEP, self._open_step)
        self.on(
            actions.HINT, lambda: shell.dialogs.open("hint", view(views.hint_dialog, STEPS[self._bot.step]))
        )
        self.on(views.SOLUTION, lambda: self._open(solution(self._bot.step)))

    def view(self) -> View:
        bot, results = self._bot, self._runs.results
        passed = self.profile.read(STEPS_PASSED)
        writing = views.Writing(bot.name, bot.step, passed, bot == self._shared, results.trouble)
        testing = views.Testing(results.ends, results.earlier, self._has_met_goal(), self._runs.is_testing)
        return view(views.lab_screen, writing, self._runs.model(), testing)

    def enter(self) -> None:
        self._lab.open(self._bot.code, MOST_CODE_LETTERS, views.editor_words())

    def pause(self) -> None:
        self.remember(Place.LAB, (self._bot, self._runs.results))

    def _latest_bot(self) -> SavedBot:
        """The one edited last, or else the start of the first step that is still to do."""
        to_do = STEPS.keys() - self.profile.read(STEPS_PASSED)
        return next(iter(saved_bots(self.profile)), starting_bot(min(to_do, default=1)))

    def _open(self, bot: SavedBot) -> None:
        self.shell.dialogs.close_all()
        self.shell.router.correct(Place.LAB)
        self._bot = bot
        self._runs.clear()
        self.enter()
        self.shell.draw()
        self._lab.reveal(".lab-course")

    def _open_step(self, step: int) -> None:
        own = (bot for bot in saved_bots(self.profile) if bot.step == step)
        self._open(next(own, starting_bot(step)))
        self.shell.display.bring_into_view(".lab-course [aria-current]")
        self.shell.toasts.speak(f"{_(STEPS[step].title)} {_(STEPS[step].task)}")

    def _save(self, bot: SavedBot) -> None:
        self._bot = saved.save_bot(self.profile, bot, instead_of=self._bot)
        self.shell.router.correct(Place.LAB)  # A reload must show this, and not the link's code again.

    def _add(self, bot: SavedBot) -> None:
        self._open(saved.save_bot(self.profile, bot))

    def _has_met_goal(self) -> bool:
        return self._bot.step in STEPS and STEPS[self._bot.step].is_met(self._runs.results.ends)

    def _judge(self) -> None:
        """Another game of a test has finished."""
        passed, ends = self.profile.read(STEPS_PASSED), self._runs.results.ends
        if self._has_met_goal():
            self.profile.write(STEPS_PASSED, passed | {self._bot.step})
        if len(ends) == len(TEST_SEEDS):
            mean = number(round(estimate([end.score for end in ends]).mean))
            praise = _("Well done!") if self._has_met_goal() else ""
            self.shell.toasts.speak(" ".join([_("Average score"), mean, praise]))

    def _list_bots(self) -> None:
        bots = saved_bots(self.profile)
        answers = {views.OPEN_BOT(at): partial(self._open, bot) for at, bot in enumerate(bots)}
        answers |= {views.DELETE_BOT(at): partial(self._ask_to_delete, bot) for at, bot in enumerate(bots)}
        self.shell.dialogs.open("bots", view(views.bots_dialog, bots, self._bot), answers)

    def _ask_to_delete(self, bot: SavedBot) -> None:
        def delete() -> None:
            saved.delete_bot(self.profile, bot)
            self.shell.dialogs.close()
            if bot == self._bot:
                self._open(self._latest_bot())
            self._list_bots()

        self.shell.dialogs.open("delete", view(views.delete_dialog, bot), {actions.AGREE: delete})

    def _download(self) -> None:
        stem = re.sub(r"\W+", "_", self._bot.name.removesuffix(".py")).strip("_") or "bot"
        self._files.save(f"{stem}.py", self._bot.code, "text/x-python")

    async def _open_file(self) -> None:
        name, data = self._lab.picked_name(), await self._files.picked(_MOST_FILE_BYTES)
        try:
            code = decode_source(data)
        except (SyntaxError, ValueError, LookupError):
            raise Twenty48Error("That file could not be read.") from None
        self._add(saved.checked_bot(name.removesuffix(".py"), code))
