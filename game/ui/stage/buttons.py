"""A button that shows whichever action a scene puts in its place."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.screens.scene import Action
from game.ui.kit.dom import Listeners, Live, icon

if TYPE_CHECKING:
    from js import HTMLElement


class ActionButton:
    """One place for an action. It is hidden while there is none."""

    def __init__(
        self, listeners: Listeners, parent: HTMLElement, place: str, press: Callable[[Action], None]
    ) -> None:
        self.action: Action | None = None
        self._face: tuple[str, ...] = ()
        node = listeners.button(
            "", lambda: press(self.action) if self.action else None, hidden=True
        )
        node.dataset.place = place
        parent.append(node)
        self.view = Live(node)

    def draw(self, action: Action | None, step: str = "") -> None:
        """Show the action, or nothing. To the tap guard, another `step` makes it another button."""
        self.action = action
        view = self.view
        view.show(action is not None)
        if action is None:
            return
        if self._face != (face := (action.label, action.icon, action.note, action.disabled)):
            self._face = face
            view.node.replaceChildren(icon(action.icon) if action.icon else action.label)
            view.set("aria-label", action.label if action.icon or action.note else None)
            view.set("data-note", action.note or None)  # drawn by a style, so the name stays short
            view.set("title", action.disabled or (action.label if action.icon else None))
            view.set("aria-description", action.disabled or action.note or None)
            view.set("aria-disabled", "true" if action.disabled else None)  # it keeps the focus
        view.set("class", "primary" if action.primary else None)
        view.set("data-step", None if action.icon else step or None)
