"""Where each lesson and puzzle was left, so that it is there on return, in any tab."""

from game.storage.stores import Fields, Storage, load, save

NAME, _VERSION = "bookmarks", 1


def bookmark(storage: Storage, name: str) -> Fields:
    """The `Screen.place` that is kept under a name. It is empty if there is none."""
    place = load(storage, NAME, _VERSION).get(name)
    return place if isinstance(place, dict) else {}


def set_bookmark(storage: Storage, name: str, place: Fields) -> None:
    """Keep a place under a name. An empty one takes the bookmark out."""
    if place != bookmark(storage, name):
        places = load(storage, NAME, _VERSION) | {name: place}
        save(storage, NAME, _VERSION, {name: kept for name, kept in places.items() if kept})
