"""Files that a player picks, and files that the page hands over."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Iterable
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from game.errors import Unavailable
from game.screens.question import Question
from game.screens.tasks import in_slices
from game.text import say
from game.ui.assets import install
from game.ui.kit.dom import el
from game.ui.kit.question import QuestionView
from game.work import Work

if TYPE_CHECKING:
    from js import Blob
    from pyodide.ffi import JsProxy

_PIECE = 2**18  # bytes copied into Python in one task
_SECONDS_TO_DOWNLOAD = 120


async def read(whole: Blob, limit: int) -> list[bytes]:
    """The first bytes of a file, in pieces. Raises Unavailable if they cannot be read."""
    await asyncio.shield(install("chardet"))  # which turns the bytes into text
    file = whole.slice(0, limit)
    try:
        return [
            (await file.slice(start, start + _PIECE).arrayBuffer()).to_bytes()
            for start in range(0, file.size, _PIECE)
        ]
    except JsException:
        reason = say("The file could not be read. Is it a folder, or not downloaded yet?")
        raise Unavailable(reason) from None


async def download(name: str, extension: str, parts: Iterable[str]) -> None:
    """Hand the player a text file. Raises Unavailable if it is known that nothing was saved."""
    # In an app on an iPad's Home Screen a download may save nothing, and never say so.
    by_sheet = getattr(window.navigator, "standalone", False)
    await hand_over(await in_slices(_gathering(parts)), name, extension, by_sheet=by_sheet)


async def hand_over(blob: Blob, name: str, extension: str, *, by_sheet: bool) -> None:
    """Download a file, or with ``by_sheet`` give it to the share sheet if that takes it."""
    # Of the name, only what every system accepts is kept.
    plain = "".join([mark if mark.isalnum() or mark == "-" else " " for mark in name])
    name, navigator = f"{' '.join(plain.split()) or 'words'}.{extension}", window.navigator
    if by_sheet and hasattr(navigator, "canShare"):
        kind = "image/png" if extension == "png" else "text/plain"
        file = window.File.new(window.Array.of(blob), name, to_js({"type": kind}))
        if navigator.canShare(data := to_js({"files": [file]})):
            await _share(data)
            return
    address = window.URL.createObjectURL(blob)
    el("a", href=address, download=name).click()
    asyncio.get_event_loop().call_later(_SECONDS_TO_DOWNLOAD, window.URL.revokeObjectURL, address)


async def _share(data: JsProxy) -> None:
    try:
        try:
            await window.navigator.share(data)
        except JsException as error:
            if error.name != "NotAllowedError":
                raise
            await (await _share_at_next_tap(data))  # making the file outlasted the first tap
    except JsException:
        raise Unavailable(say("Nothing was saved.")) from None


def _share_at_next_tap(data: JsProxy) -> asyncio.Future[Awaitable[None]]:
    sharing: asyncio.Future[Awaitable[None]] = asyncio.get_event_loop().create_future()
    question = Question(
        say("Your file is ready"),
        say("Choose where to keep it."),
        say("Save as file"),
        lambda: sharing.set_result(window.navigator.share(data)),
        refuse=lambda: sharing.set_exception(Unavailable(say("Nothing was saved."))),
    )
    QuestionView(lambda answer: answer()).draw(question)
    return sharing


def _gathering(parts: Iterable[str]) -> Work[Blob]:
    blobs = window.Array.new()
    for part in parts:
        blobs.push(window.Blob.new(window.Array.of(part)))
        yield
    # A type of text would have some browsers add .txt to any other extension.
    return window.Blob.new(blobs, to_js({"type": "application/octet-stream"}))
