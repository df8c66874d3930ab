"""The browser's clipboard, share sheet and downloads.

Safari allows the first two only during a tap, so each asks at once and gives something to await.
"""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import cast

from js import Blob, HTMLCanvasElement, HTMLTextAreaElement
from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window
from pyscript.ffi import to_js

from game.errors import Unavailable
from game.screens.forms import Exports
from game.text import say
from game.ui.assets import install
from game.ui.kit.dom import find
from game.ui.kit.files import download, hand_over


def exports() -> Exports:
    """What this browser can do."""
    place = window.location
    address = "" if place.protocol == "file:" else f"{place.origin}{place.pathname}"
    send = _send if hasattr(window.navigator, "share") else None
    return Exports(address, download, _copy, send, _picture, install)


def _copy(text: str, done: str) -> Awaitable[str]:
    # The dialog shows the text in a field. Selected, it can be copied by hand if all else fails.
    cast(HTMLTextAreaElement, find("dialog [readonly]")).select()
    navigator = window.navigator
    writing = navigator.clipboard.writeText(text) if hasattr(navigator, "clipboard") else None

    async def outcome() -> str:
        with suppress(JsException):  # refused, so try the older way, which plain http also has
            if writing:
                await writing
                return done
        copied = document.execCommand("copy")
        return done if copied else say("The text is selected. Copy it from there.")

    return outcome()


def _send(text: str) -> Awaitable[None]:
    sharing = window.navigator.share(to_js({"url" if text.startswith("http") else "text": text}))

    async def outcome() -> None:
        try:
            await sharing
        except JsException as error:
            if error.name != "AbortError":  # that one is the player's own Cancel
                raise Unavailable(say("The browser would not send it. Copy it instead.")) from None

    return outcome()


async def _picture(name: str) -> None:
    png: asyncio.Future[Blob] = asyncio.get_event_loop().create_future()
    cast(HTMLCanvasElement, find("dialog canvas")).toBlob(create_once_callable(png.set_result))
    await hand_over(await png, name, "png", by_sheet=True)
