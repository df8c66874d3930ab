"""Finds the saved games and the puzzles that are played with an imported list."""

from contextlib import suppress
from typing import NamedTuple

from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.mistakes import Mistakes
from game.storage.stores import Storage, Unreadable
from game.work import Work


class Needs(NamedTuple):
    """What needs a list."""

    games: list[Saved]
    puzzles: int


def finding_needs(storage: Storage, identity: str) -> Work[Needs]:
    """All that has the list's identity in its record."""
    library, games = Library(storage), []
    for key in library.keys():  # noqa: SIM118
        with suppress(Unreadable):
            if identity in (saved := library.read(key)).record.split():
                games.append(saved)
        yield
    records = [mistake.record for mistake in Mistakes(storage).waiting()]
    return Needs(games, sum(identity in record.split() for record in records))
