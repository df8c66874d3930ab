"""Joins the parts of the page, and redraws the stage. Only web/main.py imports this."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pyscript import document, window
from pyscript.ffi import create_proxy
from site_files import likeness

from game import late
from game.errors import Unavailable, newer_met
from game.rules.moves import Write
from game.screens.routes import DialogRoute
from game.screens.shell.back import Back
from game.screens.shell.navigator import Navigator
from game.screens.shell.session import Session
from game.screens.tasks import in_slices, spawn
from game.storage.settings import Settings
from game.table.seats import Status
from game.text import say
from game.ui import assets
from game.ui.browser.persistence import persist_from_first_move
from game.ui.browser.web_storage import LocalStorage, WebStorage, watch_journal
from game.ui.browser.word_store import BrowserWordStore
from game.ui.kit.dialog import dialog_changes, open_dialogs
from game.ui.kit.dom import Listeners
from game.ui.kit.frames import AfterPaint
from game.ui.stage.input import Input
from game.ui.stage.likeness import Likeness
from game.ui.stage.notices import NoticesView
from game.ui.stage.stage import Stage

if TYPE_CHECKING:
    from js import StorageEvent

    from game.screens.puzzles.load_puzzle import PuzzleLoader


class _App:
    """Draws after each input, so that the next input finds the page up to date, or once a frame."""

    def __init__(self, session: Session) -> None:
        self._session, listeners = session, Listeners()
        self.navigator = navigator = Navigator(session, self._open_dialog, self._puzzles)
        self._stage = Stage(navigator, session.list_name, listeners)
        self._notices = NoticesView(session.notices)
        self._likeness = Likeness(session, navigator, self._stage.home)
        self._back = Back(window.history, self)
        self._after_paint, self._on_frame = AfterPaint(), create_proxy(self._frame)
        self._stale, self._frame_asked, self._online = True, False, False
        self._drawn = (navigator.screen, session.table.game)

        navigator.changes.listen(self._changed)
        session.notices.changes.listen(self._changed)
        session.seated.listen(self.follow_online_games)
        session.library.upheavals.listen(self.follow_online_games)
        dialog_changes.listen(self._back.keep_up)
        dialog_changes.listen(lambda: self._changed() if session.table.request else None)
        listeners.on(window, "popstate", lambda _: self._back.arrived())
        listeners.on(window, "hashchange", lambda _: spawn(self.open_address()))
        listeners.on(window, "storage", self._stored_elsewhere)
        listeners.on(window, "error", lambda event: self._failed(getattr(event, "error", None)))
        listeners.on(window, "pagehide", lambda _: self._set_visible(False))
        listeners.on(window, "pageshow", lambda _: self._set_visible(not document.hidden))
        listeners.on(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        navigator.set_visible(False)  # a link may yet take the place of a result that is unseen

    def _set_visible(self, visible: bool) -> None:
        self.navigator.set_visible(visible)
        if self._stage.shown and not visible:
            self.draw()
            self._likeness.keep()

    def _changed(self) -> None:
        self._stale = True
        if not self._frame_asked:
            self._frame_asked = True
            window.requestAnimationFrame(self._on_frame)

    def _frame(self, _time: float) -> None:
        self._frame_asked = False
        if not self._after_paint.waiting:
            self.draw(letter=self._session.table.remote is not None)

    def draw(self, *, letter: bool = False) -> None:
        """Bring the page up to date. A letter just written is painted first, and all else next."""
        if not self._stale:
            return
        (screen, before), game = self._drawn, self._session.table.game
        self._drawn = (self.navigator.screen, game)
        move, on_play = game.last_move, screen is self.navigator.screen is self.navigator.play
        one_move_on = game.follows(before.state) and not game.over
        if letter and on_play and one_move_on and isinstance(move, Write):
            self._stage.board.ink(move.square, move.letter, before.to_act)
            self._after_paint.run(self.draw)
            return
        self._after_paint.cancel()
        self._stale = False
        self._stage.draw(self.navigator.scene, self._session.settings)
        self._notices.draw()
        self._likeness.drawn()
        self._back.keep_up()
        if screen is not self.navigator.screen and not open_dialogs:
            self._stage.focus()

    def _open_dialog(self, route: DialogRoute) -> None:
        from game.ui.router import open_dialog

        open_dialog(route, self._session, self.navigator)

    async def _puzzles(self) -> PuzzleLoader:
        from game.screens.puzzles.load_puzzle import PuzzleLoader
        from game.ui.browser.dates import local_dates

        session = self._session
        return PuzzleLoader(session.storage, session.lists, local_dates(), assets.fetch_asset)

    def _stored_elsewhere(self, event: StorageEvent) -> None:
        self._session.stored_elsewhere(event.key or None)

    def layers(self) -> int:
        """How many times Back can be pressed before it leaves the site."""
        return self.navigator.depth + sum(dialog.layers() for dialog in open_dialogs)

    def close_layer(self) -> None:
        """The browser's Back."""
        (open_dialogs[-1] if open_dialogs else self.navigator).back()

    def take_input(self) -> None:
        """Take over from web/shell.js, which has remembered any tap until now."""
        Input(self.navigator, self._stage, Listeners(), self.draw).replay_early_tap()

    async def open_address(self) -> None:
        """Open the game, the trap or the daily puzzle in the address, if there is one."""
        if window.location.hash.startswith(("#g", "#t", "#d")):
            try:
                await late.loaded()
            except Unavailable as error:
                self._session.notices.warn("link", str(error))
                return
            from game.ui.router import open_address

            await open_address(self._session, self.navigator)

    def follow_online_games(self) -> None:
        """Load play on two devices in the background, once this one has such a game."""
        session = self._session

        async def load() -> None:
            if not session.table.remote and not await in_slices(session.library.online()):
                return
            try:
                await late.loaded()
                from game.ui.online import start_online_play

                if assets.relays():
                    await assets.nostr_loaded()
            except Unavailable as error:
                with session.table.changing():
                    if (remote := session.table.remote) and remote.status is Status.CONNECTING:
                        remote.status = Status.UNREACHABLE
                        session.notices.warn("online", str(error))
                return
            if not self._online:
                self._online = True
                start_online_play(session, self.navigator)

        if not self._online:
            spawn(load())

    def _failed(self, error: object) -> None:
        if error:
            cause = str(getattr(error, "message", error)).strip().rpartition("\n")[2]
            text = say("Something went wrong ({cause}). Reload the page to carry on.", cause=cause)
            self._session.notices.warn("error", text)


def _report(_loop: object, context: dict[str, Any]) -> None:
    """A fault in background work reaches the page as any other error does."""
    from traceback import format_exception

    error = context.get("exception")
    window.reportError(
        window.Error.new("".join(format_exception(error)) if error else context["message"])
    )


async def start() -> None:
    """Show the game in progress, or a new one, and begin to take moves."""
    asyncio.get_event_loop().set_exception_handler(_report)
    storage = LocalStorage()
    shown = Settings.load(storage).language  # the page chose its language before Python ran
    if await storage.recover() and (chosen := Settings.load(storage).language) != shown:
        with suppress(Unavailable):
            await assets.speak(chosen)
    session = Session(
        storage, WebStorage("sessionStorage"), BrowserWordStore(), assets.words_loaded
    )
    newer_met.listen(session.notices.offer_update)
    watch_journal(session.report_journal)
    await session.start()
    persist_from_first_move(session.changes, lambda: bool(session.table.notation))
    likeness.leave()
    app = _App(session)
    await app.navigator.start()
    app.follow_online_games()
    await app.open_address()
    app.navigator.set_visible(not document.hidden)
    if not app.navigator.scene.ways_in:  # it looked like a first visit, but a game was recovered
        document.documentElement.removeAttribute("data-first-visit")
    app.draw()
    app.take_input()
    document.documentElement.setAttribute("data-ready", "")
