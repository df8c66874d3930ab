"""The browser's store of word lists. Most visits need none, so its code is imported late."""

from collections.abc import Coroutine


class BrowserWordStore:
    """A `WordStore` in IndexedDB.

    The methods are plain, so that what they import ships with the start: a return visit may need
    its list before the rest of the code has come.
    """

    def put(self, identity: str, pieces: list[bytes]) -> Coroutine[None, None, None]:
        from game.ui.browser import indexed_db

        return indexed_db.put(identity, pieces)

    def get(self, identity: str) -> Coroutine[None, None, list[bytes]]:
        from game.ui.browser import indexed_db

        return indexed_db.get(identity)

    def delete(self, identity: str) -> Coroutine[None, None, None]:
        from game.ui.browser import indexed_db

        return indexed_db.delete(identity)
