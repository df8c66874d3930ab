"""What the review shows in place of the letter keys."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.screens.scene import Panel

_LEAST_RANGE = 3  # points, so that a lead of one does not look like a rout
_HEADROOM = 1.25


@dataclass(frozen=True)
class Timeline(Panel):
    """The lead over time, the first player's above the line. It is the slider of moves too."""

    leads: tuple[int, ...]  # at the start, and after each move
    at: int
    spoken: str
    go: Callable[[int], None]
    dots: tuple[tuple[int, ...], ...]  # each seat's mistakes, by move

    @property
    def box(self) -> str:
        """The drawing's view box: a unit is one move across, and one point up."""
        return f"0 {-self._reach} {self._width} {2 * self._reach}"

    def paths(self) -> list[tuple[str, int, str]]:
        """Each line's style, seat and SVG path. The second player's dots are rings."""
        paths = [
            ("lead", 0, _steps(max(lead, 0) for lead in self.leads)),
            ("lead", 1, _steps(min(lead, 0) for lead in self.leads)),
            ("level", 0, f"M0 0H{self._width}"),
        ]
        for seat, moves in enumerate(self.dots):
            dots = "".join([f"M{move} {-self.leads[move]}h0" for move in moves])
            paths += [(style, seat, dots) for style in ("dots", "hollow")[: seat + 1]]
        return paths

    def needle(self) -> str:
        """The path of the line that stands on the move."""
        return f"M{self.at} {-self._reach}V{self._reach}"

    @property
    def _width(self) -> int:
        return max(len(self.leads) - 1, 1)

    @property
    def _reach(self) -> float:
        return _HEADROOM * max(_LEAST_RANGE, *map(abs, self.leads))


def _steps(leads: Iterable[int]) -> str:
    """An SVG path in steps and not slopes, since a score changes all at once."""
    return "M0 0" + "".join([f"H{move}V{-lead}" for move, lead in enumerate(leads)]) + "V0Z"
