"""The browser's store of word lists. Most visits need none, so its code is loaded late."""


class BrowserWordStore:
    """A `WordStore` in IndexedDB."""

    async def put(self, identity: str, pieces: list[bytes]) -> None:
        from game.ui.browser import indexed_db

        await indexed_db.put(identity, pieces)

    async def get(self, identity: str) -> list[bytes]:
        from game.ui.browser import indexed_db

        return await indexed_db.get(identity)

    async def delete(self, identity: str) -> None:
        from game.ui.browser import indexed_db

        await indexed_db.delete(identity)
