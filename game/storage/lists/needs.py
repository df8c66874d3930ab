"""Finds out whether anything on the device is played with an imported list."""

from contextlib import suppress

from game.storage.games.library import Library
from game.storage.mistakes import Mistakes
from game.storage.stores import Storage, Unreadable
from game.work import Work


def finding_need(storage: Storage, identity: str) -> Work[bool]:
    """Whether a saved game or a puzzle has the list's identity in its record."""
    library = Library(storage)
    for key in library.keys():  # noqa: SIM118
        with suppress(Unreadable):
            if identity in library.read(key).record.split():
                return True
        yield
    return any(identity in mistake.record.split() for mistake in Mistakes(storage).waiting())
