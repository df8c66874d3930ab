"""Picks the view for a panel in the deck, and draws the one that ends a game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from game.screens.play.result import ResultCard
from game.screens.scene import Action, Panel
from game.ui.kit.dom import Listeners, el
from game.ui.kit.words import text_nodes

if TYPE_CHECKING:
    from js import HTMLElement


class PanelView(Protocol):
    """Draws one panel after another, all of the kind that it was made for."""

    node: HTMLElement

    def draw(self, panel: Any, /) -> None: ...
    def release(self) -> None: ...


def view_of(panel: Panel, press: Callable[[Action], None]) -> PanelView:
    """A new view for panels of this kind."""
    if isinstance(panel, ResultCard):
        return ResultView()
    from game.ui.study_panels import study_view_of

    return study_view_of(panel, press)


class ResultView(Listeners):
    """The score added up, with a column for each player, and the best challenge."""

    def __init__(self) -> None:
        super().__init__()
        self.node = el("div.result")

    def draw(self, card: ResultCard) -> None:
        """Show the card."""
        names = [el("th", name, scope="col", data_seat=n) for n, name in enumerate(card.names)]
        table = el(
            "table",
            el("thead", el("tr", el("td"), *names)),
            el("tbody", *[_row(*row) for row in card.rows]),
            el("tfoot", _row(*card.total)),
        )
        self.node.replaceChildren(table, el("p", *text_nodes(card.best), hidden=not card.best))


def _row(label: str, points: tuple[int, int]) -> HTMLElement:
    cells = [el("td", str(own), data_seat=seat) for seat, own in enumerate(points)]
    return el("tr", el("th", label, scope="row"), *cells)
