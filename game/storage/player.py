"""The "Your name" that is remembered. Games against the computer, by link and online take it."""

from game.rules.setup import MAX_NAME
from game.storage.choices import GameChoices
from game.storage.stores import Storage, load, save
from game.study.results import name_against_computer

NAME = "player"
_VERSION = 1


def current_player(storage: Storage) -> str:
    """The name, or "" for someone who has given none."""
    name = load(storage, NAME, _VERSION).get("name")
    if not isinstance(name, str):  # the first releases kept it only among the choices
        last = GameChoices.load(storage)
        name = last.names[0] if last and last.opponent != "person" else ""
    return _plain(name[:MAX_NAME])


def set_player(storage: Storage, name: str) -> None:
    """Remember another name."""
    save(storage, NAME, _VERSION, {"name": _plain(name)})


def _plain(name: str) -> str:
    return name_against_computer(" ".join(name.split()))
