"""The word lists that this device has, and the words for any game."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol, TypeAlias

from game.rules.setup import Setup
from game.storage.stores import SteadyStorage
from game.storage.word_lists import enter, strike
from game.text import say
from game.words.index import Index, unpacking
from game.words.lexicon import Lexicon
from game.work import Work, finish

Pace: TypeAlias = Callable[[Work[Index]], Awaitable[Index]]


class WordStore(Protocol):
    """Packed lists by identity. Each method raises OSError if the device will not do it."""

    async def put(self, identity: str, pieces: list[bytes]) -> None:
        """Keep a list."""

    async def get(self, identity: str) -> list[bytes]:
        """The pieces of a list, or none."""

    async def delete(self, identity: str) -> None:
        """Forget a list."""


class MemoryWordStore:
    """A word store that lasts as long as the program."""

    def __init__(self) -> None:
        self._lists: dict[str, list[bytes]] = {}

    async def put(self, identity: str, pieces: list[bytes]) -> None:
        self._lists[identity] = pieces

    async def get(self, identity: str) -> list[bytes]:
        return self._lists.get(identity, [])

    async def delete(self, identity: str) -> None:
        self._lists.pop(identity, None)


async def _at_once(work: Work[Index]) -> Index:
    return finish(work)


class OwnLists:
    """Keeps each list's name in the catalogue, and its words in the store or else in memory."""

    def __init__(self, storage: SteadyStorage, store: WordStore, pace: Pace = _at_once) -> None:
        self._storage, self._store, self._pace = storage, store, pace
        self._unstored: dict[str, list[bytes]] = {}  # what the store would not keep
        self._loaded: Lexicon | None = None  # only the last, since a list can be large

    async def keep(self, identity: str, name: str, pieces: list[bytes]) -> bool:
        """Add a packed list. False means that it lasts for this visit only."""
        try:
            await self._store.put(identity, pieces)
            self._unstored.pop(identity, None)
        except OSError:
            self._unstored[identity] = pieces
        enter(self._storage, identity, name)
        return identity not in self._unstored and self._storage.saving

    async def pieces(self, identity: str) -> list[bytes]:
        """A packed list, or no pieces if the device cannot give them."""
        with suppress(OSError):
            return self._unstored.get(identity) or await self._store.get(identity)
        return []

    async def bundled(self, code: str) -> Lexicon:
        """The list that comes with the game for a language."""
        return Lexicon.bundled(code)

    async def for_setup(self, setup: Setup) -> Lexicon:
        """The words that a game is played with. Raises OSError if the device lacks them."""
        return await self.lexicon(setup.word_list)

    async def lexicon(self, identity: str) -> Lexicon:
        """The list with this identity, or the English one for "". Raises OSError if it is gone."""
        if identity in ("", Lexicon.bundled().identity):
            return Lexicon.bundled()
        if self._loaded is None or self._loaded.identity != identity:
            try:
                self._loaded = Lexicon(await self._pace(unpacking(await self.pieces(identity))))
            except ValueError:
                lost = say("This device lacks the list’s words. Add its file under Word lists.")
                raise OSError(lost) from None
        return self._loaded

    async def delete(self, identity: str) -> None:
        """Forget a list."""
        strike(self._storage, identity)
        self._unstored.pop(identity, None)
        self._loaded = None
        with suppress(OSError):  # then it was never stored
            await self._store.delete(identity)
