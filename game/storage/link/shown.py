"""The latest links that this device has shown for a friend, to know one that is opened here."""

from game.rules.game import Game
from game.rules.state import Seat
from game.storage.fields import undamaged
from game.storage.stores import Storage, load, save

NAME = "shown-links"
_VERSION = 1
_KEPT = 100


def note_shown(storage: Storage, game: Game, reader: Seat) -> None:
    """Remember the link that gives a seat in this game, as it stands."""
    links = dict.fromkeys([*_shown(storage), _name(game.setup.id, len(game.moves), reader)])
    save(storage, NAME, _VERSION, {"links": list(links)[-_KEPT:]})


def was_shown(storage: Storage, game_id: str, moves: int, reader: Seat | None) -> bool:
    """Whether this device made such a link. One with no moves could as well be the friend's."""
    return moves > 0 and _name(game_id, moves, reader) in _shown(storage)


def _name(game_id: str, moves: int, reader: Seat | None) -> str:
    return f"{game_id} {moves} {reader}"


def _shown(storage: Storage) -> list[str]:
    return undamaged(str, load(storage, NAME, _VERSION).get("links"))
