"""A button that shows whichever action a scene puts in its place."""

from collections.abc import Callable

from js import HTMLElement

from game.screens.scene import Action
from game.ui.kit.dom import Listeners, Live, icon


class ActionButton:
    """One place for an action. It is hidden while there is none."""

    def __init__(
        self, listeners: Listeners, parent: HTMLElement, place: str, press: Callable[[Action], None]
    ) -> None:
        self.action: Action | None = None
        self._face: tuple[str, ...] = ()
        self._press, self._presses = press, 0
        node = listeners.button("", self._pressed, hidden=True)
        node.dataset.place = place
        parent.append(node)
        self.view = Live(node)

    def _pressed(self) -> None:
        if action := self.action:
            if not action.repeatable:  # the next press would do something else: tell the tap guard
                self._presses += 1
                self.view.set("data-step", self._presses)
            self._press(action)

    def draw(self, action: Action | None) -> None:
        """Show the action, or nothing."""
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
