"""Home: it gathers what each of its entries says, and starts a game."""

from collections.abc import Callable
from datetime import timedelta

from twenty48.daily.calendar import minutes_to_next_day
from twenty48.errors import Twenty48Error
from twenty48.learn.course import COURSE, part_for
from twenty48.play.modes import BOARD, LINKED, board_slot, daily_slot
from twenty48.sharing.links import Place, ToGame
from twenty48_web.components.game_dialogs import OPEN_TODAY
from twenty48_web.features.home import view as views
from twenty48_web.markup.tree import View, view
from twenty48_web.shell.screen import CachedScreen, Screen, Shell, start_new_game


class HomeScreen(Screen):
    keys = ()

    def __init__(self, shell: Shell, paste_backup: Callable[[], None], refusal: Twenty48Error | None) -> None:
        super().__init__(shell)
        self._refusal = refusal
        self._opened_on = self.session.host.today
        self.on(views.PLAY, self._play)
        self.on_choice(views.CHOOSE_BOARD, self._choose_board)
        self.on(views.SHOW_BIG_BOARDS, self._show_big_boards)
        self.on(OPEN_TODAY, lambda: shell.router.go(ToGame(daily_slot(self.session.host.today))))
        self.on(views.PASTE_BACKUP, paste_backup)
        self.on(views.INSTALL, shell.browser.tab.install)
        self.on(views.UPDATE, shell.browser.tab.update)

    def view(self) -> View:
        app, today = self.shell.browser.tab.app, self._today()
        # A board that had not opened yesterday may be today's.
        refusal = self._refusal if today.date == self._opened_on else None
        model = self._lasting_model()._replace(
            today=today, can_install=app.can_install, has_update=app.has_update, refusal=refusal
        )
        return view(views.home_screen, model)

    def for_cache(self) -> CachedScreen:
        return CachedScreen(Place.HOME, view(views.home_screen, self._lasting_model()))

    def _show_big_boards(self) -> None:
        self.shell.dialogs.open("boards", view(views.big_boards_dialog, self._lasting_model()))

    def _choose_board(self, board: str) -> None:
        self.shell.dialogs.close_all()
        self.profile.change_settings(board=board)

    def _lasting_model(self) -> views.HomeModel:
        """All that will still be true at the next start."""
        profile, device = self.profile, self.shell.browser.device
        games, settings = profile.games.all(), profile.settings
        going_on = {game.slot: game for game in games if game.slot.mode is BOARD and game.can_go_on}
        linked = [game for game in games if game.slot.mode is LINKED and game.is_begun]
        return views.HomeModel(
            self.shell.appearance.language,
            settings,
            game=going_on.get(board_slot(settings.board)),
            busy_boards=frozenset(slot.name for slot, game in going_on.items() if game.is_begun),
            linked_game=max(linked, key=lambda game: game.attempt.played_at, default=None),
            course=profile.read(COURSE),
            course_part=part_for(profile),
            installs_by_hand=device.is_iphone_or_ipad and not device.is_installed,
            # An app on an iPhone's home screen does not see what Safari has stored.
            offers_paste=device.is_iphone_or_ipad and device.is_installed and not settings.has_moved,
        )

    def _today(self) -> views.Today:
        profile, host = self.profile, self.session.host
        today = host.today
        game, before = (profile.games.load(daily_slot(day)) for day in (today, today - timedelta(1)))
        return views.Today(
            today,
            is_crowned=profile.days.is_crowned(today),
            is_under_way=game is not None and game.is_under_way,
            best=profile.days.on(today).best.score,
            stars=profile.days.on(today).stars,
            streak=profile.days.crowns().streak(today),
            waiting=before.slot if before and before.is_under_way else None,
            minutes_to_next_board=minutes_to_next_day(host.clock()),
        )

    def _play(self) -> None:
        start_new_game(self.shell, self.session.open(board_slot(self.profile.settings.board)))
