"""The stores that keep text by key, and how a value is kept there as JSON with a version."""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Protocol, TypeAlias

from game.changes import Changes
from game.errors import Refused, TooNew
from game.rules.setup import new_id
from game.text import say

PREFIX = "empty-squares:"  # other apps may share the origin
ASIDE = f"{PREFIX}aside:"
_OUT_OF_PLACE = re.compile(rf"{ASIDE}([\w-]+):.*|{PREFIX}([\w-]+)\..*")  # aside, or a `copy_key`

Fields: TypeAlias = dict[str, Any]
Migration: TypeAlias = Callable[[Fields], Fields]  # from one version's fields to the next one's


class Unreadable(Refused):
    """A stored value cannot be used. Only those of saved games are ever shown to a player."""


class Damaged(Unreadable):
    """The value is not in any format that the game has ever written."""

    def __init__(self) -> None:
        super().__init__(say("This saved game is damaged."))


class Newer(Unreadable, TooNew):
    """A later release wrote the value."""

    def __init__(self) -> None:
        super().__init__(say("This saved game comes from a newer release."))


class Deleted(Unreadable):
    """The value is gone."""

    def __init__(self) -> None:
        super().__init__(say("This game has been deleted."))


class Storage(Protocol):
    """Text by key. Every key of this app starts with PREFIX."""

    def get(self, key: str) -> str | None:
        """The text under a key, if any."""

    def set(self, key: str, text: str) -> None:
        """Keep text under a key."""

    def remove(self, key: str) -> None:
        """Forget a key."""

    def keys(self) -> list[str]:
        """Every key, those of other apps too."""

    async def flush(self) -> None:
        """Wait until the changes so far would survive a crash."""


class MemoryStorage:
    """A storage that lasts as long as the program."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def set(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys(self) -> list[str]:
        return list(self._texts)

    async def flush(self) -> None:
        pass


class RetryingStorage:
    """The storage that every write goes through.

    What the browser refuses with OSError is held in memory, and offered again at the next write.
    """

    def __init__(self, backing: Storage) -> None:
        self._backing = backing
        self._held: dict[str, tuple[str | None, str]] = {}  # what the backing had, and our text
        self.outdated = False  # a later release's value has been met, so the page needs a reload
        self.changes = Changes()  # announced when that or `saving` changes

    @property
    def saving(self) -> bool:
        """Whether everything has reached the backing storage."""
        return not self._held

    @property
    def blocked(self) -> bool:
        """Whether it has taken nothing at all, which no deleting would mend."""
        return not self.saving and not self._backing.keys()

    async def kept(self) -> bool:
        """Wait until every write so far is safe. False means that some last for this visit only."""
        await self.flush()
        return self.saving

    async def flush(self) -> None:
        await self._backing.flush()

    def holds_back(self, key: str) -> bool:
        """Whether this key's text is in memory only."""
        return key in self._held

    def get(self, key: str) -> str | None:
        self._move_aside_if_overwritten(key)
        return self._held[key][1] if key in self._held else self._backing.get(key)

    def set(self, key: str, text: str) -> None:
        was_saving = self.saving
        self._move_aside_if_overwritten(key)
        if self._write(key, text):
            self._retry()
        if self.saving != was_saving:
            self.changes.announce()

    def remove(self, key: str) -> None:
        was_saving = self.saving
        self._held.pop(key, None)
        self._backing.remove(key)
        self._retry()
        if self.saving != was_saving:
            self.changes.announce()

    def keys(self) -> list[str]:
        return list(dict.fromkeys([*self._backing.keys(), *self._held]))

    def _write(self, key: str, text: str) -> bool:
        try:
            self._backing.set(key, text)
        except OSError:
            self._held[key] = self._backing.get(key), text
            return False
        self._held.pop(key, None)
        return True

    def _retry(self) -> None:
        # It stops at a refusal, or a restore into a full storage would try everything each time.
        for _ in range(2 * len(self._held)):
            self._move_aside_if_overwritten(key := next(iter(self._held)))
            if key in self._held and not self._write(key, self._held.pop(key)[1]):
                return
            if not self._held:
                return

    def _move_aside_if_overwritten(self, key: str) -> None:
        """If another tab has written where we could not, move our text to a key of its own."""
        if key in self._held and self._backing.get(key) not in (None, self._held[key][0]):
            self._held[copy_key(key)] = None, self._held.pop(key)[1]


def game_id(key: str) -> str:
    """The id in the key of a game or of a copy."""
    return key.partition(".")[0]


def copy_key(key: str) -> str:
    """An unused key for a second version of what a key holds."""
    return f"{game_id(key)}.{new_id()}"


def decode(text: str, version: int, migrations: Sequence[Migration] = ()) -> Fields:
    """The fields of a stored value, brought up to a version. Raises `Unreadable`.

    There is one migration for each earlier version, from the first on.
    """
    found, fields = _versioned(text)
    if found > version:
        raise Newer
    try:
        for older in range(found, version):
            fields = migrations[older - 1](fields)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise Damaged from error  # so that a migration may trust the shape of what it is given
    return fields


def _versioned(text: str) -> tuple[int, Fields]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Damaged from None
    found = fields.pop("version", None) if isinstance(fields, dict) else None
    if type(found) is not int or found < 1:
        raise Damaged
    return found, fields


def encode(fields: Fields, version: int) -> str:
    """Fields as text to store."""
    return json.dumps({"version": version, **fields}, separators=(",", ":"))


@lru_cache(maxsize=8)  # a value is read far more often than it changes
def version_of(text: str | None) -> int:
    """The version of a stored value, or 0 if it is missing or damaged."""
    try:
        return _versioned(text or "")[0]
    except Damaged:
        return 0


def find(storage: Storage, name: str, version: int) -> tuple[str, str]:
    """The key that a release with this version may use for a name, and the text that is there.

    A later release's value is never written over. Until the page is reloaded it works under a key
    aside, which the later release merges into its own.
    """
    if version_of(text := storage.get(key := PREFIX + name)) > version:
        text = storage.get(key := f"{ASIDE}{name}:{version}")
        if isinstance(storage, RetryingStorage) and not storage.outdated:
            storage.outdated = True
            storage.changes.announce()
    return key, text or ""


def load(storage: Storage, name: str, version: int, migrations: Sequence[Migration] = ()) -> Fields:
    """The fields that `save` kept under a name. None of them, if they cannot be read."""
    try:
        return decode(find(storage, name, version)[1], version, migrations)
    except Unreadable:
        return {}


def save(storage: Storage, name: str, version: int, fields: Fields) -> None:
    """Keep fields under a name. What was there is set aside first, if it is damaged."""
    key, old = find(storage, name, version)
    if old and not version_of(old):
        storage.set(f"{ASIDE}{name}:{zlib.crc32(old.encode(errors='replace')):08x}", old)
    if old != (text := encode(fields, version)):
        storage.set(key, text)


def set_aside(storage: Storage) -> dict[str, str]:
    """Each key that holds a value out of its place, unless it is damaged, and that value's name."""
    found = filter(None, map(_OUT_OF_PLACE.fullmatch, storage.keys()))
    return {key[0]: key[1] or key[2] for key in found if version_of(storage.get(key[0]))}
