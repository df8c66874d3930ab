"""The letters that fit a square of a reviewed game."""

from collections.abc import Callable
from functools import partial

from js import Event

from game.screens.review.panels import Fitting
from game.screens.scene import Action
from game.text import say
from game.ui.kit.dom import Listeners, Live, el


class FittingView(Listeners):
    """A key for each letter. The chosen one is pressed."""

    def __init__(self, panel: Fitting, press: Callable[[Action], None]) -> None:
        super().__init__()
        self._panel, self._press = panel, press
        self._keys: dict[str, Live] = {}
        self.node = el("div.fitting", el("p.note", say("No letter fits.")), role="group")
        self.on(self.node, "click", self._clicked)

    def draw(self, panel: Fitting) -> None:
        self._panel = panel
        if panel.letters != "".join(self._keys):
            self._keys = {
                letter: Live(el("button", letter, type="button", translate="no", data_fits=letter))
                for letter in panel.letters
            }
            nodes = [key.node for key in self._keys.values()]
            self.node.replaceChildren(*nodes or [el("p.note", say("No letter fits."))])
        self.node.setAttribute("aria-label", panel.label)
        for letter, key in self._keys.items():
            key.set("aria-pressed", "true" if letter == panel.chosen else "false")

    def _clicked(self, event: Event) -> None:
        if letter := event.target.getAttribute("data-fits"):
            self._press(Action(letter, partial(self._panel.choose, letter)))
