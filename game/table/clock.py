"""A chess clock. The time left is kept in the game's setup, so it travels with the game."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.game import Game
from game.rules.moves import Decline, Refute
from game.rules.state import Seat

_LEAST_AFTER_UNDO = 1000  # milliseconds: taking an increment back must not lose the game


class GameClock:
    """Counts the time that the player to act has used since it was last charged to them."""

    def __init__(self) -> None:
        self._now: Callable[[], float] | None = None
        self._since = 0.0

    def start(self, now: Callable[[], float]) -> None:
        """Run by this source of seconds, if it is not running yet."""
        if not self._now:
            self._now, self._since = now, now()

    def stop(self) -> None:
        self._now = None

    def runs(self, game: Game) -> bool:
        """Whether the player to act is losing time."""
        return self._now is not None and not game.over

    def left(self, game: Game, seat: Seat) -> int:
        """The milliseconds that a player has."""
        spent = self._elapsed() if self.runs(game) and seat == game.to_act else 0
        return max(0, game.setup.clock.left[seat] - spent) if game.setup.clock else 0

    def lap(self) -> int:
        """Give the milliseconds since the last lap, and count from zero again."""
        elapsed = self._elapsed()
        self._since += elapsed / 1000
        return elapsed

    def charged(self, game: Game) -> Game:
        """The game with the time since the last lap taken from the player to act."""
        spent = self.lap()
        return game if game.over else with_time(game, game.to_act, -spent)

    def _elapsed(self) -> int:
        return round(1000 * (self._now() - self._since)) if self._now else 0


def with_time(game: Game, seat: Seat, milliseconds: int) -> Game:
    """The game with time given to a player, or taken, down to none."""
    if not (clock := game.setup.clock) or not milliseconds:
        return game
    left = list(clock.left)
    left[seat] = max(0, left[seat] + milliseconds)
    return game.noting(clock=replace(clock, left=(left[0], left[1])))


def with_increment(game: Game) -> Game:
    """The game with the seconds that its last move earned, if that ended a turn."""
    return with_time(game, *_earned(game))


def taken_back(game: Game) -> Game:
    """The game before its last move. Time spent stays spent, and an increment is returned."""
    before, clock = game.previous, game.setup.clock
    assert before is not None
    if not clock:
        return before
    seat, earned = _earned(game)
    spare = max(0, clock.left[seat] - _LEAST_AFTER_UNDO)
    return with_time(before.noting(clock=clock), seat, -min(spare, earned))


def _earned(game: Game) -> tuple[Seat, int]:
    """Whose turn the last move ended, and its milliseconds. Declining takes a pass's back."""
    before, clock = game.previous, game.setup.clock
    if before is None or not clock:
        return 0, 0
    seat = 1 - before.to_act if isinstance(game.last_move, Refute | Decline) else before.to_act
    return seat, 1000 * clock.increment * (game.state.turn - before.state.turn)
