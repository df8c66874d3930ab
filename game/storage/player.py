"""The "Your name" that is remembered. Games against the computer, by link and online take it."""

from dataclasses import dataclass

from game.storage.choices import GameChoices, Name
from game.storage.fields import with_defaults
from game.storage.stores import Storage, load, save
from game.study.results import name_against_computer

NAME = "player"
_VERSION = 1


@dataclass(frozen=True)
class _Stored:
    name: Name | None = None


def current_player(storage: Storage) -> str:
    """The name, or "" for someone who has given none."""
    name = with_defaults(_Stored, load(storage, NAME, _VERSION)).name
    if name is None:  # the first releases kept it only among the choices
        last = GameChoices.load(storage)
        name = last.names[0] if last and last.opponent != "person" else ""
    return _plain(name)


def set_player(storage: Storage, name: str) -> None:
    """Remember another name."""
    save(storage, NAME, _VERSION, {"name": _plain(name)})


def _plain(name: str) -> str:
    return name_against_computer(" ".join(name.split()))
