"""Puts the tap guard in front of every control on the page, those of dialogs too."""

import asyncio
from collections.abc import Callable

from js import HTMLElement, MouseEvent
from pyscript import document

from game.screens.stage.tap_guard import UNNOTICED, Spot, TapGuard, Touch
from game.ui.kit.dialog import open_dialogs
from game.ui.kit.dom import Listeners, Live

_holds: dict[Live, asyncio.TimerHandle] = {}


def hold_off(control: Live, held: bool = True) -> None:
    """Let touches pass through a control for a moment, or no longer. Keys still press it."""
    if timer := _holds.pop(control, None):
        timer.cancel()
    control.set("data-unnoticed", held)
    if held:
        loop = asyncio.get_event_loop()
        _holds[control] = loop.call_later(UNNOTICED / 1000, hold_off, control, False)


def guard_taps(listeners: Listeners, flush: Callable[[], None]) -> None:
    """From now on a stray touch neither presses, nor moves the focus, nor opens a list."""

    def drawn_at(spot: Spot) -> str:
        flush()  # a letter is painted a frame before its keys go to sleep
        node = document.elementFromPoint(*spot)
        return _described(node) if node else ""

    guard, control, stray = TapGuard(drawn_at), "", False

    def touched(event: MouseEvent) -> None:
        nonlocal control, stray
        if not event.detail:  # a key or a script pressed it
            return
        time, spot = event.timeStamp, (event.clientX, event.clientY)
        if down := event.type == "mousedown":  # by the click, a switch has already turned
            control, stray = _described(event.target), guard.is_stray(time, spot)
        if stray:
            event.preventDefault()
            event.stopPropagation()
            stray = down
        elif not down:
            guard.last = Touch(time, spot, control)

    listeners.on(document, "mousedown", touched, first=True)
    listeners.on(document, "click", touched, first=True)


def _described(node: HTMLElement) -> str:
    """Enough to tell a control from another that takes its place, or from itself once used."""
    layer = open_dialogs[-1].id if open_dialogs else ""
    if square := node.getAttribute("data-square"):
        return f"{layer} {square}"
    if key := node.getAttribute("data-key"):
        return f"{layer} {key} {node.matches('[data-live] *')}"
    control = node.closest("label, button, a, summary")
    if not control:
        return layer
    name = control.getAttribute("aria-label") or control.textContent
    on = control.matches("[aria-pressed=true], [open] > *") or control.querySelector(":checked")
    return f"{layer} {name} {bool(on)} {control.getAttribute('data-step') or ''}"
