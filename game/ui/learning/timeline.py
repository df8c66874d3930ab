"""The score graph, which is also the slider that moves through a game."""

from collections.abc import Callable, Iterable

from game.rules.game import Game
from game.rules.state import Seat
from game.screens.narration import name
from game.study.review import score_series
from game.ui.kit.dom import Listeners, Live, Node, el, svg

_LEAST_RANGE = 3  # points, so that a lead of one does not look like a rout
_HEADROOM = 1.25


class Timeline:
    """The lead over time: the first player's above the line and the second's below."""

    def __init__(
        self, listeners: Listeners, history: list[Game], go: Callable[[int], object]
    ) -> None:
        self._scores, self._game = score_series(history), history[-1]
        self._leads = leads = [first - second for first, second in self._scores]
        self._last = max(len(history) - 1, 1)
        reach = _HEADROOM * max(_LEAST_RANGE, *map(abs, leads))
        self._chart = svg(
            "svg",
            svg("path", d=_area(max(lead, 0) for lead in leads), class_="lead", data_seat=0),
            svg("path", d=_area(min(lead, 0) for lead in leads), class_="lead", data_seat=1),
            svg("path", d=f"M0 0H{self._last}", class_="level"),
            viewBox=f"0 {-reach} {self._last} {2 * reach}",
            preserveAspectRatio="none",
            aria_hidden="true",
        )
        self._needle = Live(svg("path", class_="needle"))
        self._needle_line = f" {-reach}V{reach}"
        self._chart.append(self._needle.node)
        slider = el("input", type="range", max=len(history) - 1, aria_label="Move")
        listeners.on(slider, "input", lambda _: go(int(slider.value)))
        self.slider = Live(slider)
        labels = [self._label(0, max(leads)), self._label(1, -min(leads))]
        self.node: Node = el("div.timeline", self._chart, *labels, slider)

    def _label(self, seat: Seat, best: int) -> Node:
        text = f"{name(self._game, seat)} {f'leads by up to {best}' if best else 'never leads'}"
        return el("span", text, data_seat=seat)

    def mark(self, seat: Seat, moves: Iterable[int]) -> None:
        """Put a dot on each of a player's mistakes."""
        dots = "".join([f"M{move} {-self._leads[move]}h0" for move in moves])
        for style in ("dots", "hollow") if seat else ("dots",):
            self._chart.append(svg("path", d=dots, class_=style, data_seat=seat))

    def draw(self, move: int) -> None:
        """Stand the needle on a move."""
        self._needle.set("d", f"M{move}{self._needle_line}")
        self.slider.node.value = move
        scores = [f"{name(self._game, seat)} {self._scores[move][seat]}" for seat in (0, 1)]
        self.slider.set("aria-valuetext", f"{move} of {len(self._scores) - 1}, {', '.join(scores)}")


def _area(leads: Iterable[int]) -> str:
    """Steps, since a score jumps."""
    return "M0 0" + "".join([f"H{move}V{-lead}" for move, lead in enumerate(leads)]) + "V0Z"
