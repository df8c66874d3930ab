"""A link as a QR code."""

from __future__ import annotations

import asyncio
import re
from typing import TYPE_CHECKING

from pyscript.ffi import to_js

from game.text import say
from game.ui.kit.dom import svg

if TYPE_CHECKING:
    from js import HTMLElement

_QUIET_ZONE = 4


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
