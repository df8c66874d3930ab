"""Picks the view for a panel in the deck."""

from collections.abc import Callable
from typing import Any, Protocol

from js import HTMLElement

from game.screens.scene import Action, Panel


class PanelView(Protocol):
    """Draws one panel after another, all of the kind that it was made for."""

    node: HTMLElement

    def draw(self, panel: Any, /) -> None: ...
    def release(self) -> None: ...


def view_of(panel: Panel, press: Callable[[Action], None]) -> PanelView:
    """A new view for panels of this kind."""
    from game.ui.panels.views import VIEWS

    return VIEWS[type(panel)](panel, press)
