"""Which screen has the stage, the way to each other one, and the way back after a reload."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Literal, ParamSpec, TypeAlias

from game import late
from game.changes import Changes
from game.errors import PlayerError
from game.screens.home.screen import Home
from game.screens.play.live_game import Play
from game.screens.routes import DialogRoute, Route, ScreenRoute, ToLevel, ToScreen
from game.screens.scene import Action, Scene
from game.screens.screen import Screen
from game.screens.shell.ending_watcher import EndingWatcher
from game.screens.shell.session import Session
from game.screens.tasks import spawn
from game.storage.stores import Fields, load, save
from game.storage.visit import last_visit, note_visit
from game.text import say

if TYPE_CHECKING:
    from game.screens.puzzles.load_puzzle import PuzzleLoader

Cause: TypeAlias = Literal["input", "itself"]  # the second: clock, computer or another device

P = ParamSpec("P")

_PLACE, _VERSION = "screen", 1


class Navigator:
    """Hands input to the screen on the stage, and announces whatever may change the scene."""

    def __init__(
        self,
        session: Session,
        open_dialog: Callable[[DialogRoute], None],
        puzzles: Callable[[], Awaitable[PuzzleLoader]],
    ) -> None:
        self._session, self._open_dialog, self._puzzles = session, open_dialog, puzzles
        self.changes = Changes()
        self._scene: Scene | None = None
        self._opening: asyncio.Task[None] | None = None
        self._awaits_screen = False
        self._under: list[ToScreen] = []  # the game and Home, where Back leads to them
        self._visible, self._in_input, self._started = True, False, False
        self._table = session.table
        self.causes: set[Cause] = set()  # of the changes that have yet to be drawn
        self._result_shown = last_visit(session.storage).result_shown
        self._place = load(session.tab, _PLACE, _VERSION)
        self.play = self._new_play()
        self.screen: Screen = self.play
        self.screen.changes.listen(self._changed)
        session.changes.listen(self._table_changed)
        session.seated.listen(self._seated)
        EndingWatcher(session)

    async def start(self) -> None:
        """Go back to where this tab was before a reload. Home stands in for a game that is done."""
        place, screen, on_home = self._place, None, self.opens_on_home
        self.play.recall(place)
        if "screen" in place:
            try:
                await late.loaded()
                from game.screens.shell.load_screen import reopened

                screen = await reopened(place, self._session, self._puzzles)
            except PlayerError as error:
                self._session.notices.notify(str(error))
        self._started = True
        if on_home and not screen:
            self._enter(Home(self._session))
            self._under.clear()
        else:
            self._enter(screen or self.play)

    @property
    def opens_on_home(self) -> bool:
        """Whether the live game is done with: its result has been shown, and nothing waits."""
        table = self._session.table
        seen = self._result_shown == table.key and table.game.over
        return seen and not (table.needs_a_link or table.request)

    @property
    def scene(self) -> Scene:
        """What the stage should show."""
        if self._scene is None:
            self._scene = self.screen.scene()
        return self._scene

    def hear(self, act: Callable[P, object], *values: P.args, **named: P.kwargs) -> None:
        """Pass on an input, as in ``hear(screen.tap, square)``. The scene may then have changed."""
        self.causes.add("input")
        outer, self._in_input = self._in_input, True
        try:
            act(*values, **named)
        finally:
            self._in_input = outer
            self._changed()

    def press(self, action: Action) -> None:
        """A button was pressed. One that is disabled says why."""
        if action.disabled:
            self._session.notices.notify(action.disabled)
        elif callable(action.does):
            self.hear(action.does)
        else:
            self.go(action.does)

    def set_visible(self, visible: bool) -> None:
        """The page was hidden, or is seen again and may have missed news from another tab."""
        self._visible = visible
        self._session.table.overtaken()
        self.hear(self.play.set_visible, visible)

    def go(self, route: Route) -> None:
        """Open a screen or a dialog. Until it is ready the stage stays, and a later wish wins."""
        if route is ToScreen.BACK:
            self.back()
        elif route is ToScreen.GAME:
            self._enter(self.play)
        elif route is ToScreen.HOME:
            self._enter(Home(self._session))
        elif isinstance(route, DialogRoute) and late.is_loaded():
            self._stop_opening()
            self._open_dialog(route)  # within the tap, so that the next key meets the dialog
        else:
            self._stop_opening()
            self._opening = spawn(self._open(route))
            self._awaits_screen = isinstance(route, ScreenRoute)
            self.changes.announce()

    async def reach(self, route: ScreenRoute) -> bool:
        """Go to a screen, wait for it, and say whether it came."""
        before = self.screen
        self.go(route)
        if self._opening:
            await asyncio.wait([self._opening])
        return self.screen is not before

    @property
    def away(self) -> bool:
        """Whether a screen other than play has the stage, or is on its way there."""
        return self._awaits_screen or self.screen is not self.play

    @property
    def depth(self) -> int:
        """How many times `back` has somewhere to go."""
        return len(self._under) + (self._awaits_screen and self._on_a_base)

    @property
    def _on_a_base(self) -> bool:
        return self.screen is self.play or isinstance(self.screen, Home)

    @property
    def back_to_game(self) -> bool:
        """Whether `back` leads to a game, and not to Home or a board that nobody has chosen."""
        return ToScreen.HOME not in self._under and not self._session.table.unchosen

    def back(self) -> None:
        """Return to the game or to Home, or give up a screen that is on its way."""
        if self._under and not (self._awaits_screen and self._on_a_base):
            self.go(self._under[-1])
        else:
            self._stop_opening()
            self.changes.announce()

    def _stop_opening(self) -> None:
        self._awaits_screen = False
        if self._opening and self._opening is not asyncio.current_task(self._opening.get_loop()):
            self._opening.cancel()

    async def _open(self, route: Route) -> None:
        if not late.is_loaded():  # or the tap would seem to have been lost
            self._session.notices.notify(say("Loading…"))
        try:
            await late.loaded()
            if isinstance(route, ScreenRoute):
                await self._open_screen(route)
            else:
                self._open_dialog(route)
        except PlayerError as error:
            self._awaits_screen = False
            self._session.notices.notify(str(error))

    async def _open_screen(self, route: ScreenRoute) -> None:
        if isinstance(route, ToLevel) or route in (ToScreen.REMATCH, ToScreen.COMPUTER_GAME):
            from game.screens.new_game.quick_start import quick_start

            await quick_start(route, self._session)
            self._enter(self.play)  # also while a rematch waits for the other player's answer
        else:
            from game.screens.shell.load_screen import opened

            self._enter(await opened(route, self._session, self._puzzles))

    def _new_play(self) -> Play:
        session = self._session
        play = Play(
            session.table,
            session.notices,
            settings=lambda: session.settings,
            wide_words=session.lists.wide,
        )
        play.set_visible(self._visible)
        return play

    def _seated(self) -> None:
        self.play = self._new_play()
        self._enter(self.play)

    def _enter(self, screen: Screen) -> None:
        self._stop_opening()
        if self._on_a_base:
            self._under.append(ToScreen.GAME if self.screen is self.play else ToScreen.HOME)
        if screen is self.play:
            self._under.clear()
        elif isinstance(screen, Home):
            self._under = [route for route in self._under if route is ToScreen.GAME]
        self.screen.changes.forget(self._changed)
        self.screen.leave()
        self.screen = screen
        screen.changes.listen(self._changed)
        self.hear(screen.enter)

    def _table_changed(self) -> None:
        before, self._table = self._table, self._session.table
        chosen = self._in_input or not (self._table is before or self._table.remote)
        if self.screen is self.play and not chosen:  # even a new game may be a friend's rematch
            self.causes.add("itself")
        self._changed()

    def _changed(self) -> None:
        self._scene = None
        if self._started:  # until then, what was stored has yet to be gone back to
            self._keep_place(self.play.place() | self.screen.place())
            self._note_result()
        self.changes.announce()

    def _note_result(self) -> None:
        table = self._session.table
        shown = table.key if table.game.over else ""  # an ending that was undone is news again
        if self._visible and self.screen is self.play and shown != self._result_shown:
            self._result_shown = shown
            note_visit(self._session.storage, result_shown=shown)

    def _keep_place(self, place: Fields) -> None:
        if place != self._place:
            self._place = place
            save(self._session.tab, _PLACE, _VERSION, place)
            self.screen.remember(self._session.storage)
