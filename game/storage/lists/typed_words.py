"""What is being typed or put right in Word lists, kept until it becomes a list."""

from contextlib import suppress
from typing import NamedTuple

from game.storage.fields import checked, plain
from game.storage.stores import Storage, Unreadable, load, save

NAME = "typed-words"
TYPED = "typed"  # the key of the typed text's edit. Any other names the words that it began with
LONGEST = 100_000  # characters. More than that was pasted, and would crowd out the saved games
_VERSION = 2
_MIGRATIONS = [lambda fields: fields | {"edits": {}}]


class Edit(NamedTuple):
    """What a person has done in a preview."""

    name: str
    replaces: str  # the identity of the kept list that is being edited
    taps: dict[str, bool]


class Drafts(NamedTuple):
    """The typed text, and the edits that were neither kept nor cancelled."""

    text: str
    edits: dict[str, Edit]


def read(storage: Storage) -> Drafts:
    """The drafts as they were left."""
    with suppress(Unreadable):
        return checked(Drafts, load(storage, NAME, _VERSION, _MIGRATIONS))
    return Drafts("", {})


def write(storage: Storage, drafts: Drafts) -> None:
    """Keep the drafts, unless the text is too long."""
    if len(drafts.text) <= LONGEST:
        save(storage, NAME, _VERSION, plain(drafts))
