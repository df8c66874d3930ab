"""A link as a QR code."""

from __future__ import annotations

import asyncio
import re
from typing import TYPE_CHECKING

from game.errors import Refused
from game.text import say
from game.ui import assets
from game.ui.kit.dom import svg

if TYPE_CHECKING:
    from js import HTMLElement

_LONGEST = 1500  # characters. A camera can hardly read a finer code off a screen
_QUIET_ZONE = 4


async def qr_code(text: str) -> HTMLElement:
    """The picture. Raises PlayerError, with a message for the player."""
    if len(text) > _LONGEST:
        raise Refused(say("This game is too long for a QR code. Send the link or the file."))
    await asyncio.shield(assets.install("segno"))  # never half installed
    import segno

    await asyncio.sleep(0)
    # A packed game looks random under any mask, so trying all eight would only hold up the page.
    matrix = segno.make_qr(text, error="L", mask=2).matrix
    await asyncio.sleep(0)
    strokes = [
        f"M{run.start()} {row}.5h{len(run[0])}"
        for row, modules in enumerate(matrix)
        for run in re.finditer(b"\1+", modules)
    ]
    side = len(matrix) + 2 * _QUIET_ZONE
    return svg(
        "svg",
        svg("path", d="".join(strokes)),
        class_="qr-code",
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {side} {side}",
        role="img",
        aria_label=say("QR code of the link"),
    )
