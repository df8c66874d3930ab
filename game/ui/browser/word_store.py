"""Imported word lists in IndexedDB, in pieces so small that storing one never holds up a tap."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

from pyodide.ffi import JsException, to_js
from site_files import word_lists

T = TypeVar("T")


class BrowserWordStore:
    """A `WordStore`, by way of web/database.js."""

    async def put(self, identity: str, pieces: list[bytes]) -> None:
        if await self.get(identity) == pieces:
            return  # so that a failure cannot cost a list that was whole
        try:
            await self.delete(identity)
            for number, piece in enumerate(pieces):
                await _answer(word_lists.put(f"{identity}/{number}", to_js(piece)))
        except OSError:
            await self.delete(identity)  # half a list would only use up the room
            raise

    async def get(self, identity: str) -> list[bytes]:
        pieces: list[bytes] = []
        while (piece := await _answer(word_lists.get(f"{identity}/{len(pieces)}"))) is not None:
            pieces.append(piece.to_bytes())
        return pieces

    async def delete(self, identity: str) -> None:
        await _answer(word_lists.delete(f"{identity}/", f"{identity}/~"))


async def _answer(request: Awaitable[T]) -> T:
    try:
        return await asyncio.shield(request)  # Pyodide logs an error if a cancelled one settles
    except JsException as error:
        raise OSError(str(error)) from None
