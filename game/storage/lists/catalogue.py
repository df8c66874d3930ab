"""The catalogue of imported word lists. Their words are too large to be kept beside it."""

from typing import NamedTuple

from game.storage.stores import Storage, load, save
from game.text import say, say_count

NAME = "word-lists"
_DELETED = "deleted-lists"  # their names and letters are kept, for the games that used them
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
    names = _names(storage, NAME).items()
    return [ListEntry(*pair) for pair in names if pair[0].partition("-")[0].isdecimal()]


def deleted_name(storage: Storage, identity: str) -> str:
    """What a list was called when it was deleted, or "" if this device never had it."""
    return _names(storage, _DELETED).get(identity, "")


def deleted_letters(storage: Storage, identity: str) -> str:
    """The alphabet of a deleted list, or "" if it is not known."""
    return _names(storage, _DELETED, "letters").get(identity, "")


def rename(storage: Storage, identity: str, name: str) -> None:
    """Name a list. A name that another has gets a number."""
    names = _names(storage, NAME)
    unique = name = " ".join(name.split())[:MAX_LIST_NAME] or say("My words")
    number = 1
    while any(own == unique and other != identity for other, own in names.items()):
        number += 1
        unique = f"{name} ({number})"
    save(storage, NAME, _VERSION, {"names": names | {identity: unique}})


def remove_list(storage: Storage, identity: str, alphabet: str) -> None:
    """Take a list out of the catalogue."""
    names = _names(storage, NAME)
    if name := names.pop(identity, ""):
        kept = {"names": name, "letters": alphabet}
        fields = {part: _names(storage, _DELETED, part) | {identity: kept[part]} for part in kept}
        save(storage, _DELETED, _VERSION, fields)
    save(storage, NAME, _VERSION, {"names": names})


def _names(storage: Storage, key: str, part: str = "names") -> dict[str, str]:
    names = load(storage, key, _VERSION).get(part)
    pairs = names.items() if isinstance(names, dict) else ()
    return {identity: name for identity, name in pairs if isinstance(name, str)}
