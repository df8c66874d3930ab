"""The catalogue of imported word lists. Their words are too large to be kept beside it."""

from typing import NamedTuple

from game.storage.stores import Storage, load, save
from game.text import say, say_count

NAME = "word-lists"
MAX_LIST_NAME = 60
_VERSION = 1


class ListEntry(NamedTuple):
    """What is known of a list without loading it."""

    identity: str
    name: str

    @property
    def size(self) -> int:
        """How many words it has."""
        return int(self.identity.partition("-")[0])

    @property
    def words(self) -> str:
        """How many words it has, in words."""
        return say_count("{count} word", "{count} words", self.size)


def catalogue(storage: Storage) -> list[ListEntry]:
    """The imported lists, oldest first."""
    names = load(storage, NAME, _VERSION).get("names")
    pairs = names.items() if isinstance(names, dict) else ()
    return [
        ListEntry(identity, name)
        for identity, name in pairs
        if isinstance(name, str) and identity.partition("-")[0].isdecimal()
    ]


def enter(storage: Storage, identity: str, name: str) -> ListEntry:
    """Add a list. One that is there keeps its name, and a name that is taken gets a number."""
    others = {entry.identity: entry.name for entry in catalogue(storage)}
    if identity in others:
        return ListEntry(identity, others[identity])
    unique = name = " ".join(name.split())[:MAX_LIST_NAME] or say("My words")
    number = 1
    while unique in others.values():
        number += 1
        unique = f"{name} ({number})"
    save(storage, NAME, _VERSION, {"names": {**others, identity: unique}})
    return ListEntry(identity, unique)


def strike(storage: Storage, identity: str) -> None:
    """Take a list out of the catalogue."""
    names = {entry.identity: entry.name for entry in catalogue(storage)}
    names.pop(identity, None)
    save(storage, NAME, _VERSION, {"names": names})
