"""Runs the table's clock while the game is in view, and describes it."""

import asyncio
from collections.abc import Callable

from game.rules.state import Seat
from game.screens.scene import Action, Clocks, Moment, Scene
from game.table.table import Table
from game.text import say, sentences

_LOW_SECONDS = 20


class Timing:
    """The clock's side of the play screen."""

    def __init__(self, table: Table, ticked: Callable[[], None]) -> None:
        self._table, self._ticked = table, ticked
        self._in_view = False
        self._timer: asyncio.TimerHandle | None = None
        self._warning: Moment | None = None

    def set_in_view(self, in_view: bool) -> None:
        """The clock stands while the page is hidden, or shows another screen."""
        self._in_view = in_view
        self.keep_up()

    def keep_up(self) -> None:
        """Start or stop the clock as things now stand, and wake at its next whole second."""
        table, loop = self._table, asyncio.get_event_loop()
        if self._timer:
            self._timer.cancel()
        self._warning = None
        held = table.paused or table.request  # nobody's time runs while the opponent is asked
        if self._in_view and table.timed and not held:
            table.clock.start(loop.time)
            wait = table.clock.left(table.game, table.game.to_act) % 1000 or 1000
            self._timer = loop.call_later(wait / 1000, self._tick)
        else:
            table.stop_clock()

    def _tick(self) -> None:
        table, seat = self._table, self._table.game.to_act
        if not table.clock.left(table.game, seat):
            table.call_time()
        warning = Moment("low time", seat) if self._seconds(seat) == _LOW_SECONDS else self._warning
        self.keep_up()
        self._warning = warning if table.timed else None
        self._ticked()

    def _seconds(self, seat: Seat) -> int:
        return -(-self._table.clock.left(self._table.game, seat) // 1000)

    def added_to(self, scene: Scene) -> Scene:
        """The scene with the clocks, or the pause in its place."""
        table, game = self._table, scene.game
        pause = Action(say("Pause"), lambda: table.set_paused(True), icon="pause")
        clocks = Clocks(
            (self._seconds(0), self._seconds(1)),
            (self._seconds(0) <= _LOW_SECONDS, self._seconds(1) <= _LOW_SECONDS),
            game.to_act if table.clock.runs(game) else None,
            pause if table.clock.runs(game) else None,
        )
        if table.paused and table.timed:  # hidden, so that nobody thinks for free
            return Scene(
                game,
                say("Paused"),
                say("The board is hidden while the clock stands still."),
                hidden=True,
                answers=(Action(say("Resume"), lambda: table.set_paused(False), primary=True),),
                clocks=clocks,
                facing=scene.facing,
            )
        if self._warning:
            spoken = sentences(say("Time is running out"), scene.headline)
            scene = scene._replace(moment=self._warning, spoken=spoken)
        return scene._replace(clocks=clocks)
