"""Paints the picture of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from pyscript import document, window

from game.screens.saves.picture import Patch
from game.text import say
from game.ui.kit.dom import el

if TYPE_CHECKING:
    from js import HTMLCanvasElement, HTMLElement


def painted(patches: list[Patch]) -> HTMLElement:
    """A canvas, in the page's colours and type."""
    _, _, width, height = map(int, patches[0].box)
    label = say("A picture of the board and the score")
    node = el("canvas", width=width, height=height, role="img", aria_label=label)
    pen = cast("HTMLCanvasElement", node).getContext("2d")
    pen.textAlign, pen.textBaseline = "center", "middle"
    style = window.getComputedStyle(document.documentElement)
    colours = {name: style.getPropertyValue(f"--{name}") for name in {p.colour for p in patches}}
    family = style.getPropertyValue("font-family")
    for (left, top, across, down), colour, text in patches:
        pen.fillStyle = colours[colour]
        if text:
            pen.font = f"700 {round(0.62 * down)}px {family}"
            pen.fillText(text, left + across / 2, top + 0.54 * down, 0.95 * across)
        else:
            pen.fillRect(left, top, across, down)
    return node
