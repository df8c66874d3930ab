"""The score graph, which is also the slider that moves through a game."""

from collections.abc import Callable
from functools import partial

from game.screens.review.panels import Timeline
from game.screens.scene import Action
from game.text import say_in
from game.ui.kit.dom import Listeners, Live, el, svg


class TimelineView(Listeners):
    """Draws a `Timeline`."""

    def __init__(self, panel: Timeline, press: Callable[[Action], None]) -> None:
        super().__init__()
        self._panel, self._press, self._drawn = panel, press, False
        self._chart, self._needle = el("div"), Live(svg("path", class_="needle"))
        self._slider = el("input", type="range", aria_label=say_in("in a game", "Move"))
        self.on(self._slider, "input", lambda _: self._go(int(self._slider.value)))
        self.node = el("div.timeline", self._chart, self._slider)

    def draw(self, panel: Timeline) -> None:
        """Stand the needle on the panel's move."""
        before, self._panel = self._panel, panel
        if not self._drawn or (panel.leads, panel.dots) != (before.leads, before.dots):
            self._draw_graph(panel)
        self._needle.set("d", panel.needle())
        self._slider.value = str(panel.at)
        self._slider.setAttribute("aria-valuetext", panel.spoken)
        if not self._drawn:
            self._drawn = True
            self._slider.focus()

    def _draw_graph(self, panel: Timeline) -> None:
        paths = [svg("path", d=d, class_=style, data_seat=seat) for style, seat, d in panel.paths()]
        box = {"viewBox": panel.box, "preserveAspectRatio": "none", "aria_hidden": "true"}
        self._chart.replaceChildren(svg("svg", *paths, self._needle.node, **box))
        self._slider.setAttribute("max", str(len(panel.leads) - 1))

    def _go(self, move: int) -> None:
        self._press(Action("", partial(self._panel.go, move)))
