"""A touch must not land on what came up while the finger was already on its way."""

from collections.abc import Callable
from math import dist
from typing import NamedTuple, TypeAlias

QUICK = 350  # milliseconds. Nobody reads a new button and presses it in less
SAME_SPOT = 20  # pixels that a finger drifts between the halves of a double tap
UNNOTICED = 800  # milliseconds that a busy player needs to see what has come up by itself

Spot: TypeAlias = tuple[float, float]


class Touch(NamedTuple):
    """When and where the page was touched, and a description of the control that lay there."""

    time: float
    spot: Spot
    control: str


class TapGuard:
    """Remembers the last touch that counted."""

    def __init__(self, control_at: Callable[[Spot], str]) -> None:
        self._control_at = control_at
        self.last: Touch | None = None

    def is_stray(self, time: float, spot: Spot) -> bool:
        """Whether a touch comes quickly, at the spot of the last, and what lies there is new."""
        last = self.last
        return (
            last is not None
            and time - last.time < QUICK
            and dist(spot, last.spot) < SAME_SPOT
            # The first spot is the one to look at: the second may be on the next key along.
            and self._control_at(last.spot) != last.control
        )
