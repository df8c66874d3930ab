"""Hands text to the clipboard or to the device's share sheet.

Safari allows either only within the tap itself, so both ask at once and give something to await.
"""

from __future__ import annotations

from collections.abc import Awaitable
from contextlib import suppress
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.errors import Unavailable
from game.text import say

if TYPE_CHECKING:
    from js import HTMLTextAreaElement


def copying(box: HTMLTextAreaElement, done: str) -> Awaitable[str]:
    """Copy a text box, or else leave it selected. Gives `done`, or what to do instead."""
    box.select()
    navigator = window.navigator
    writing = navigator.clipboard.writeText(box.value) if hasattr(navigator, "clipboard") else None

    async def outcome() -> str:
        with suppress(JsException):  # refused, so try the older way, which plain http also has
            if writing:
                await writing
                return done
        copied = document.execCommand("copy")
        return done if copied else say("The text is selected. Copy it from there.")

    return outcome()


def can_send() -> bool:
    """Whether the device has a share sheet."""
    return hasattr(window.navigator, "share")


def sending(text: str) -> Awaitable[None]:
    """Open the share sheet. Raises Unavailable, with a message for the player."""
    sharing = window.navigator.share(to_js({"url" if text.startswith("http") else "text": text}))

    async def outcome() -> None:
        try:
            await sharing
        except JsException as error:
            if error.name != "AbortError":  # that one is the player's own Cancel
                raise Unavailable(say("The browser would not send it. Copy it instead.")) from None

    return outcome()
