"""What the next visit must know to open on the right page."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple

from game.storage.fields import plain, with_defaults
from game.storage.stores import Storage, load, save

NAME = "visit"
_VERSION = 1


class Opponent(NamedTuple):
    """The next opponent, as Home shows them."""

    level: Annotated[float, lambda level: 1 <= level <= 5]
    name: str
    face: str
    habit: str


@dataclass(frozen=True)
class Visit:
    """Each game is named by its key."""

    begun: str = ""  # the last that a player chose, unlike the board that a first visit lands on
    result_shown: str = ""
    opponent: Opponent | None = None  # finding them takes the late code and every result


def last_visit(storage: Storage) -> Visit:
    return with_defaults(Visit, load(storage, NAME, _VERSION))


def note_visit(storage: Storage, **changes: Any) -> None:
    if (visit := replace(before := last_visit(storage), **changes)) != before:
        save(storage, NAME, _VERSION, {name: plain(value) for name, value in vars(visit).items()})
