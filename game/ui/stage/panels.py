"""Picks the view for a panel in the deck, and draws the one that ends a game."""

from collections.abc import Callable
from typing import Any, Protocol

from js import HTMLElement

from game.screens.play.result_scene import BestFind
from game.screens.scene import Action, Panel
from game.ui.kit.dom import Listeners, el
from game.ui.kit.words import text_nodes


class PanelView(Protocol):
    """Draws one panel after another, all of the kind that it was made for."""

    node: HTMLElement

    def draw(self, panel: Any, /) -> None: ...
    def release(self) -> None: ...


def view_of(panel: Panel, press: Callable[[Action], None]) -> PanelView:
    """A new view for panels of this kind."""
    if isinstance(panel, BestFind):
        return BestFindView()
    from game.ui.panels.views import VIEWS

    return VIEWS[type(panel)](panel, press)


class BestFindView(Listeners):
    """The word of the best challenge, large and in its finder's ink."""

    def __init__(self) -> None:
        super().__init__()
        self.node = el("p.best-find")

    def draw(self, find: BestFind) -> None:
        """Show the word under its label."""
        word = el("b", *text_nodes(find.word), data_seat=find.seat, translate="no")
        self.node.replaceChildren(el("span", find.label), word)
