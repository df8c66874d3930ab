"""Who is playing on this device. Games against the computer, by link and online take this name."""

from collections import Counter
from dataclasses import dataclass

from game.storage.choices import GameChoices, Name
from game.storage.fields import with_defaults
from game.storage.results import Results
from game.storage.stores import Storage, load, save
from game.study.progress import names
from game.study.results import UNNAMED, name_against_computer

NAME = "player"
_VERSION = 1


@dataclass(frozen=True)
class _Stored:
    name: Name | None = None


def current_player(storage: Storage) -> str:
    """The name of whoever is playing, or "" for someone who has given none."""
    name = with_defaults(_Stored, load(storage, NAME, _VERSION)).name
    return _usual_player(storage) if name is None else name


def set_player(storage: Storage, name: str) -> None:
    """From now on, this person is playing."""
    save(storage, NAME, _VERSION, {"name": _plain(name)})


def known_players(storage: Storage) -> list[str]:
    """Every name that has played on this device, the current one first."""
    found: dict[str, str] = {}
    for name in map(_plain, [current_player(storage), *names(Results(storage).counted())]):
        found.setdefault(name.casefold(), name)
    return list(filter(None, found.values()))


def _usual_player(storage: Storage) -> str:
    """Until someone says: the last "Your name" in New game, or who most often met the computer."""
    last = GameChoices.load(storage)
    if last and last.opponent != "person":
        return _plain(last.names[0])
    games = Counter(result.solo_player for result in reversed(Results(storage).counted()))
    return next((_plain(name) for name, _ in games.most_common() if name), "")


def _plain(name: str) -> str:
    name = name_against_computer(" ".join(name.split()))
    return "" if name == UNNAMED else name
