"""Imported word lists in IndexedDB, in pieces so small that storing one never holds up a tap."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeVar

from pyodide.ffi import JsException, to_js
from pyscript import window

from game.ui.kit.dom import Listeners

if TYPE_CHECKING:
    from js import Event, IDBObjectStore, IDBRequest, IDBTransaction

T = TypeVar("T")

_DATABASE = "empty-squares"
_VERSION = 1
_STORE = "word-lists"
_PATIENCE = 10  # seconds. Safari has been known never to answer


async def put(identity: str, pieces: list[bytes]) -> None:
    """Keep a packed list. Raises OSError if the browser will not."""
    if await get(identity) == pieces:
        return  # so that a failure cannot cost a list that was whole
    try:
        await delete(identity)
        for number, piece in enumerate(pieces):
            await _put(f"{identity}/{number}", piece)
    except OSError:
        await delete(identity)  # half a list would only use up the room
        raise


async def get(identity: str) -> list[bytes]:
    """The pieces of a list, or none. Raises OSError if the browser will not say."""
    pieces: list[bytes] = []
    while True:
        piece = await _ask("readonly", lambda store: store.get(f"{identity}/{len(pieces)}"))
        if piece is None:
            return pieces
        pieces.append(piece.to_bytes())


async def delete(identity: str) -> None:
    """Forget a list. Raises OSError if the browser will not."""
    first, last = f"{identity}/", f"{identity}/~"
    await _ask("readwrite", lambda store: store.delete(window.IDBKeyRange.bound(first, last)))


async def _put(key: str, piece: bytes) -> None:
    await _ask("readwrite", lambda store: store.put(to_js(piece), key))


async def _ask(
    mode: Literal["readonly", "readwrite"], request_of: Callable[[IDBObjectStore], IDBRequest[T]]
) -> T:
    """One request on a connection of its own, since a tablet drops those of a sleeping page."""
    try:
        opening = window.indexedDB.open(_DATABASE, _VERSION)
        await _event(opening, "success", lambda _: opening.result.createObjectStore(_STORE))
        try:
            transaction = opening.result.transaction(_STORE, mode)
            request = request_of(transaction.objectStore(_STORE))
            await _event(transaction, "complete")
            return request.result
        finally:
            opening.result.close()
    except (JsException, AttributeError) as error:
        raise OSError(str(error)) from None


async def _event(
    target: IDBRequest[object] | IDBTransaction,
    wanted: str,
    upgrade: Callable[[Event], object] | None = None,
) -> None:
    listeners = Listeners()
    heard: asyncio.Future[str] = asyncio.get_event_loop().create_future()

    def hear(event: Event) -> None:
        if not heard.done():
            heard.set_result(event.type)

    for name in (wanted, "error", "abort"):
        listeners.on(target, name, hear)
    if upgrade:
        listeners.on(target, "upgradeneeded", upgrade)
    try:
        if await asyncio.wait_for(heard, _PATIENCE) != wanted:
            raise OSError(str(target.error))
    finally:
        listeners.release()
