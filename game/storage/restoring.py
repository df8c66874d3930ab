"""Adds what a backup holds to a device, without losing what the device has."""

from collections import Counter
from contextlib import suppress

from game.storage import word_lists
from game.storage.library import CURRENT, GAMES, Library
from game.storage.merging import MERGERS
from game.storage.receiving import receiving
from game.storage.saved import Saved
from game.storage.stores import PREFIX, Storage, copy_key
from game.work import Work


def restoring(storage: Storage, texts: dict[str, str]) -> Work[Counter[str]]:
    """Add a backup's keys to a device. Counts the games by their kind of `Receipt`, or "damaged".

    Games and puzzle days are merged, and the settings replaced. Elsewhere the device's own wins.
    """
    counts = Counter[str]()
    for key, text in texts.items():
        name = key.removeprefix(PREFIX)
        if key.startswith(GAMES):
            if kind := (yield from _restoring_game(storage, key, text)):
                counts[kind] += 1
        elif storage.get(key) is None and name not in (CURRENT, word_lists.NAME):
            storage.set(key, text)
        elif name in MERGERS:
            with suppress(ValueError):  # what cannot be read must not replace what can
                MERGERS[name](storage, text)
        yield
    return counts


def _restoring_game(storage: Storage, key: str, text: str) -> Work[str]:
    library = Library(storage)
    known = text in map(library.text, library.family(key.removeprefix(GAMES)))
    try:
        saved = Saved.parse(text)
        yield from saved.checking()
    except ValueError:
        if not known:
            storage.set(key if storage.get(key) is None else copy_key(key), text)
        return "damaged"
    if saved.untouched:
        return ""
    return "same" if known else (yield from receiving(library, saved)).kind
