"""Files that a player picks, and files that the page hands over."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.screens.tasks import in_slices
from game.text import say
from game.ui.kit.dom import Listeners, el
from game.work import Work

if TYPE_CHECKING:
    from js import Blob, Event, File, HTMLElement

_PIECE = 2**18  # bytes copied into Python in one task
_SECONDS_TO_DOWNLOAD = 120


def picker(
    listeners: Listeners, label: str, take: Callable[[File], object], style: str = ""
) -> HTMLElement:
    """A button that asks for a file. It takes any type, since tablets grey out unknown ones."""
    chooser = el("input", type="file", hidden=True)

    def chosen(_: Event) -> None:
        if chooser.files.length:
            take(chooser.files.item(0))
            chooser.value = ""  # so that the same file can be picked again

    listeners.on(chooser, "change", chosen)
    return el("span.picker", listeners.button(label, chooser.click, style), chooser)


async def read(file: File) -> list[bytes]:
    """A file's bytes in pieces. Raises OSError, with a message for the player."""
    try:
        return [
            (await file.slice(start, start + _PIECE).arrayBuffer()).to_bytes()
            for start in range(0, file.size, _PIECE)
        ]
    except JsException:
        reason = say("The file could not be read. Is it a folder, or not downloaded yet?")
        raise OSError(reason) from None


async def download(name: str, extension: str, parts: Iterable[str]) -> None:
    """Hand the player a text file. Of its name, only what every system accepts is kept."""
    plain = "".join([mark if mark.isalnum() or mark == "-" else " " for mark in name])
    blob = await in_slices(_gathering(parts))
    address = window.URL.createObjectURL(blob)
    el("a", href=address, download=f"{' '.join(plain.split()) or 'words'}.{extension}").click()
    asyncio.get_event_loop().call_later(_SECONDS_TO_DOWNLOAD, window.URL.revokeObjectURL, address)


def _gathering(parts: Iterable[str]) -> Work[Blob]:
    blobs = window.Array.new()
    for part in parts:
        blobs.push(window.Blob.new(window.Array.of(part)))
        yield
    # A type of text would have some browsers add .txt to any other extension.
    return window.Blob.new(blobs, to_js({"type": "application/octet-stream"}))
