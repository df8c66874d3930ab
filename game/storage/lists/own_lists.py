"""The word lists that this device has, and the words for any game."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol, TypeAlias, TypeVar

from game.errors import Refused, Unavailable
from game.rules.setup import Setup
from game.storage.lists.catalogue import catalogue, deleted_letters, remove_list, rename
from game.storage.stores import RetryingStorage
from game.text import say
from game.words.bundles import loading
from game.words.index import unpacking
from game.words.languages import ENGLISH, bundled_language, language_of
from game.words.lexicon import Lexicon
from game.work import Work

T = TypeVar("T")
Progress: TypeAlias = Callable[[float], None]  # told the fraction that has arrived
Fetch: TypeAlias = Callable[[str, Progress | None], Awaitable[None]]


class Pace(Protocol):
    """Runs long work to its end."""

    async def __call__(self, work: Work[T]) -> T: ...


class WordStore(Protocol):
    """Packed lists by identity. Each method raises OSError if the device will not do it."""

    async def put(self, identity: str, pieces: list[bytes]) -> None:
        """Keep a list."""

    async def get(self, identity: str) -> list[bytes]:
        """The pieces of a list, or none."""

    async def delete(self, identity: str) -> None:
        """Forget a list."""


class OwnLists:
    """Keeps each list's name in the catalogue, and its words in the store or else in memory."""

    def __init__(
        self, storage: RetryingStorage, store: WordStore, pace: Pace, fetch: Fetch
    ) -> None:
        self._storage, self._store, self.pace, self._fetch = storage, store, pace, fetch
        self._unstored: dict[str, list[bytes]] = {}  # what the store would not keep
        self._loaded: Lexicon | None = None  # only the last, since a list can be large

    async def keep(self, identity: str, name: str, pieces: list[bytes]) -> bool:
        """Add a packed list. False means that it lasts for this visit only."""
        try:
            await self._store.put(identity, pieces)
            self._unstored.pop(identity, None)
        except OSError:
            self._unstored[identity] = pieces
        if identity not in dict(catalogue(self._storage)):  # or it keeps its name
            rename(self._storage, identity, name)
        return identity not in self._unstored and await self._storage.kept()

    async def pieces(self, identity: str) -> list[bytes]:
        """A packed list, or no pieces if the device cannot give them."""
        with suppress(OSError):
            return self._unstored.get(identity) or await self._store.get(identity)
        return []

    async def bundled(self, code: str) -> Lexicon:
        """A language's list, fetched the first time. Raises Unavailable if it cannot be had."""
        if code != ENGLISH:
            try:
                await self._fetch(language_of(code).code, None)
                await self.pace(loading(code))
            except Refused as error:
                raise Unavailable(str(error)) from None
        return Lexicon.bundled(code)

    async def wide(self, code: str) -> Lexicon:
        """The words that only a language's wide list has. Raises Unavailable without them."""
        await self._fetch(f"{code}/wide", lambda fraction: None)  # with no banner
        return Lexicon(await self.pace(loading(code, "wide")), code)

    async def for_setup(self, setup: Setup) -> Lexicon:
        """The words that a game is played with. Raises Unavailable if the device lacks them."""
        words = await (
            self.bundled(setup.language) if setup.language else self.lexicon(setup.word_list)
        )
        if setup.extra_words:
            return await self.pace(words.joining(await self.lexicon(setup.extra_words)))
        return words

    async def lexicon(self, identity: str) -> Lexicon:
        """The list with this identity, or English for "". Raises Unavailable if it is gone."""
        if not identity or bundled_language(identity) == ENGLISH:
            return Lexicon.bundled()
        if self._loaded is None or self._loaded.identity != identity:
            try:
                self._loaded = Lexicon(await self.pace(unpacking(await self.pieces(identity))))
            except Refused:
                lost = say("This device lacks the list’s words. Add its file under Word lists.")
                raise Unavailable(lost) from None
        return self._loaded

    def stand_in(self, identity: str, written: str) -> Lexicon:
        """English in place of a missing list, with that list's letters, or those of its game."""
        return Lexicon.bundled().standing_in(deleted_letters(self._storage, identity) or written)

    async def delete(self, identity: str) -> None:
        """Forget a list."""
        alphabet = ""
        with suppress(Unavailable):
            alphabet = (await self.lexicon(identity)).alphabet
        remove_list(self._storage, identity, alphabet)
        self._unstored.pop(identity, None)
        self._loaded = None
        with suppress(OSError):  # then it was never stored
            await self._store.delete(identity)
