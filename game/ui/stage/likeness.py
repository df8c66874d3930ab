"""Has web/likeness.js keep what a return visit opens on, to paint it before Python runs."""

import asyncio

from site_files import likeness

from game.screens.home.screen import Home
from game.screens.shell.navigator import Navigator
from game.screens.shell.session import Session
from game.ui.stage.home import HomeView

_AT_REST = 1.0  # seconds without a draw, so that no tap has to wait for it


class Likeness:
    """Keeps the stage whenever it has come to rest."""

    def __init__(self, session: Session, navigator: Navigator, home: HomeView) -> None:
        self._session, self._navigator, self._home = session, navigator, home
        self._draws = 0
        self._kept = self._standing()  # so that a visit to a puzzle alone forgets nothing

    def _standing(self) -> object:
        """What decides whether a board that was kept may still be shown."""
        table = self._session.table
        return table.key, tuple(table.notation), table.paused

    def drawn(self) -> None:
        """The stage has changed."""
        self._draws += 1
        if self._draws == 1:
            asyncio.get_event_loop().call_later(_AT_REST, self._wake)

    def _wake(self) -> None:
        busy, self._draws = self._draws > 1, 0
        if busy:
            self.drawn()
        else:
            self.keep()

    def keep(self) -> None:
        """Keep the stage as it stands."""
        navigator, table = self._navigator, self._session.table
        if navigator.opens_on_home:
            if not navigator.scene.home:
                self._home.fill(Home(self._session).scene())
            likeness.keep(table.key, "home")
        elif navigator.screen is navigator.play:
            self._kept = self._standing()
            likeness.keep(table.key, "board")
        elif self._kept != self._standing():
            likeness.keep(table.key, "")
