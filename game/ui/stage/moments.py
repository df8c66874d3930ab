"""Marks a moment with a short motion. The styles hold the motions, and none of them takes a tap."""

import asyncio

from js import HTMLElement
from pyscript import document, window

from game.screens.scene import Moment
from game.ui.kit.dom import el, find

_SECONDS = 1.4  # longer than any of the motions


def move(moment: Moment) -> None:
    """Stamp the square, fly its points to the score, and stir the card of whoever gained."""
    if moment.seat is None or window.matchMedia("(prefers-reduced-motion: reduce)").matches:
        return
    card = find(f'.player[data-seat="{moment.seat}"]')
    _flash(el("div.cheer", data_kind=moment.kind), moment, card)
    if moment.square and (cell := document.querySelector(f'[data-square="{moment.square}"]')):
        _flash(el("div.stamp", data_kind=moment.kind), moment, cell)
        if moment.points:
            points = el("div.points", el("span", f"+{moment.points}"))
            _place(points, "to", find(f'[data-score="{moment.seat}"]'))
            _flash(points, moment, cell)


def show_remark(remark: str, seat: int, card: HTMLElement) -> None:
    """Show a bubble over the card. It lies outside the stage, which would cut it off."""
    if last := document.querySelector(".remark"):
        last.remove()
    bubble = el("p.remark", remark, data_seat=seat, aria_hidden="true")
    if remark and _place(bubble, "at", card):
        document.body.append(bubble)


def _flash(node: HTMLElement, moment: Moment, over: HTMLElement) -> None:
    if _place(node, "at", over):
        node.setAttribute("data-seat", str(moment.seat))
        find("#moments").append(node)
        asyncio.get_event_loop().call_later(_SECONDS, node.remove)


def _place(node: HTMLElement, name: str, other: HTMLElement) -> bool:
    """Tell the node's styles where the other is. False if that does not show."""
    box = other.getBoundingClientRect()
    for key, pixels in (("x", box.left), ("y", box.top), ("w", box.width), ("h", box.height)):
        node.style.setProperty(f"--{name}-{key}", f"{pixels}px")
    return box.width > 0
