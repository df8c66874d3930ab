"""The word lists that were imported on this device."""

from contextlib import suppress

from game.screens.tasks import in_slices
from game.storage.stores import SteadyStorage
from game.storage.word_lists import enter, strike
from game.words.index import unpacking
from game.words.lexicon import Lexicon

_LOST = "The browser has lost this list’s words. Add its file again under Word lists"


class OwnLists:
    """Keeps each list's name in the catalogue, and its words in `word_store` or else in memory.

    Most visits need no list, so `word_store` is imported late.
    """

    def __init__(self, storage: SteadyStorage) -> None:
        self._storage = storage
        self._unstored: dict[str, list[bytes]] = {}  # what the browser would not keep
        self._loaded: Lexicon | None = None  # only the last, since a list can be large

    async def keep(self, identity: str, name: str, pieces: list[bytes]) -> bool:
        """Add a packed list. False means that it lasts for this visit only."""
        from game.ui.keeping import word_store

        try:
            await word_store.put(identity, pieces)
            self._unstored.pop(identity, None)
        except OSError:
            self._unstored[identity] = pieces
        enter(self._storage, identity, name)
        return identity not in self._unstored and self._storage.saving

    async def pieces(self, identity: str) -> list[bytes]:
        """A packed list, or no pieces if the device cannot give them."""
        from game.ui.keeping import word_store

        with suppress(OSError):
            return self._unstored.get(identity) or await word_store.get(identity)
        return []

    async def lexicon(self, identity: str) -> Lexicon:
        """The list with this identity, or the bundled one for "". Raises OSError if it is gone."""
        if identity in ("", Lexicon.bundled().identity):
            return Lexicon.bundled()
        if self._loaded is None or self._loaded.identity != identity:
            try:
                self._loaded = Lexicon(await in_slices(unpacking(await self.pieces(identity))))
            except ValueError:
                raise OSError(_LOST) from None
        return self._loaded

    async def delete(self, identity: str) -> None:
        """Forget a list."""
        from game.ui.keeping import word_store

        strike(self._storage, identity)
        self._unstored.pop(identity, None)
        self._loaded = None
        with suppress(OSError):  # then it was never stored
            await word_store.delete(identity)
