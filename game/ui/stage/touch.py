"""Puts the tap guard in front of every control on the page, those of dialogs too."""

from js import HTMLElement, MouseEvent
from pyscript import document

from game.screens.stage.tap_guard import Spot, TapGuard, Touch
from game.ui.kit.dialog import open_dialogs
from game.ui.kit.dom import Listeners


def guard_taps(listeners: Listeners) -> None:
    """From now on a stray touch neither presses, nor moves the focus, nor opens a list."""
    guard = TapGuard(_control_at)

    def touched(event: MouseEvent) -> None:
        if not event.detail:  # a key or a script pressed it
            return
        time, spot = event.timeStamp, (event.clientX, event.clientY)
        if guard.is_stray(time, spot):
            event.preventDefault()
            event.stopPropagation()
        elif event.type == "click":
            guard.last = Touch(time, spot, _described(event.target))

    listeners.on(document, "mousedown", touched, first=True)
    listeners.on(document, "click", touched, first=True)


def _control_at(spot: Spot) -> str:
    node = document.elementFromPoint(*spot)
    return _described(node) if node else ""


def _described(node: HTMLElement) -> str:
    """Enough to tell a control from any other that may take its place."""
    layer = open_dialogs[-1].id if open_dialogs else ""
    if name := node.getAttribute("data-square") or node.getAttribute("data-key"):
        return f"{layer} {name}"
    control = node.closest("label, button, a, summary")
    if not control:
        return layer
    name = control.getAttribute("aria-label") or control.textContent
    return f"{layer} {name} {control.getAttribute('data-step') or ''}"
