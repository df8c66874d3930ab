"""A button that shows whichever action a scene puts in its place."""

from collections.abc import Callable

from game.screens.scene import Action
from game.ui.kit.dom import Listeners, Live, Node, icon


class ActionButton:
    """One place for an action. It is hidden while there is none."""

    def __init__(
        self, listeners: Listeners, parent: Node, place: str, perform: Callable[[Action], None]
    ) -> None:
        self.action: Action | None = None
        self._perform = perform
        self._face = ("", "", "")
        self.view = Live(listeners.button("", self._press, data_place=place, hidden=True))
        parent.append(self.view.node)

    def _press(self) -> None:
        if self.action and self.action.enabled:
            self._perform(self.action)

    def draw(self, action: Action | None) -> None:
        """Show the action, or nothing."""
        self.action = action
        view = self.view
        view.show(action is not None)
        if action is None:
            return
        if self._face != (face := (action.label, action.icon, action.note)):
            self._face = face
            view.node.replaceChildren(icon(action.icon) if action.icon else action.label)
            view.set("aria-label", action.label if action.icon or action.note else None)
            view.set("data-note", action.note or None)  # drawn by a style, so the name stays short
            view.set("title", action.label if action.icon else None)
            view.set("aria-description", action.note or None)
        view.set("class", "primary" if action.primary else None)
        view.set("aria-disabled", None if action.enabled else "true")  # it keeps the focus
