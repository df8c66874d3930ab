"""A game as a picture, and a link as a QR code."""

import asyncio
import re
from typing import cast

from js import HTMLCanvasElement, HTMLElement
from pyscript import document, window
from pyscript.ffi import to_js

from game.screens.saves.picture import Patch
from game.text import say
from game.ui.kit.dom import el, svg

_QUIET_ZONE = 4


def painted(patches: list[Patch]) -> HTMLElement:
    """A canvas, in the page's colours and type."""
    _, _, width, height = map(int, patches[0].box)
    label = say("A picture of the board and the score")
    node = el("canvas", width=width, height=height, role="img", aria_label=label)
    pen = cast(HTMLCanvasElement, node).getContext("2d")
    pen.textAlign, pen.textBaseline, pen.lineWidth = "center", "middle", 5
    style = window.getComputedStyle(document.documentElement)
    colours = {name: style.getPropertyValue(f"--{name}") for name in {p.colour for p in patches}}
    family = style.getPropertyValue("font-family")
    for (left, top, across, down), colour, text, ring in patches:
        pen.fillStyle = pen.strokeStyle = colours[colour]
        if ring:
            pen.beginPath()
            pen.roundRect(left, top, across, down, min(across, down) / 2)
            pen.stroke()
        elif text:
            pen.font = f"700 {round(0.62 * down)}px {family}"
            pen.fillText(text, left + across / 2, top + 0.54 * down, 0.95 * across)
        else:
            pen.fillRect(left, top, across, down)
    return node


def qr_picture(matrix: tuple[bytes, ...]) -> HTMLElement:
    """The code with these rows of dark and light modules. It scrolls itself into view."""
    strokes = [
        f"M{run.start()} {row}.5h{len(run[0])}"
        for row, modules in enumerate(matrix)
        for run in re.finditer(b"\1+", modules)
    ]
    side = len(matrix) + 2 * _QUIET_ZONE
    picture = svg(
        "svg",
        svg("path", d="".join(strokes)),
        class_="qr-code",
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}",
        role="img",
        aria_label=say("QR code of the link"),
    )
    asyncio.get_event_loop().call_soon(picture.scrollIntoView, to_js({"block": "nearest"}))
    return picture
