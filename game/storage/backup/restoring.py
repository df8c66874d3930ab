"""Adds what a backup holds to a device, without losing what the device has."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from game.storage import daily, mistakes, results, settings
from game.storage.games.library import CURRENT, GAMES, Library
from game.storage.games.receiving import receiving
from game.storage.games.saved import Saved
from game.storage.lists import catalogue
from game.storage.stores import PREFIX, Storage, Unreadable, copy_key, game_id
from game.work import Work

# How each stored value other than a game joins the device's own, by its key without the prefix.
# Each takes the backup's text, may raise `Unreadable`, and changes nothing the second time.
MERGERS: dict[str, Callable[[Storage, str], object]] = {
    settings.NAME: lambda storage, text: settings.Settings.parse(text).save(storage),
    daily.NAME: lambda storage, text: daily.Diary(storage).merge(text),
    mistakes.NAME: lambda storage, text: mistakes.Mistakes(storage).merge(text),
    results.STRIKES: lambda storage, text: results.Results(storage).merge_strikes(text),
    results.NAME: lambda storage, text: results.Results(storage).merge(text),
}


def restoring(storage: Storage, texts: dict[str, str]) -> Work[Counter[str]]:
    """Add a backup's keys to a device. Counts the games by their kind of `Receipt`, or "damaged".

    Games are merged, and so is each value that has a merger. Elsewhere the device's own wins.
    """
    counts, families = Counter[str](), Library(storage).families()
    for key, text in texts.items():
        name = key.removeprefix(PREFIX)
        if key.startswith(GAMES):
            family = families.setdefault(game_id(key.removeprefix(GAMES)), [])
            if kind := (yield from _restoring_game(storage, key, text, family)):
                counts[kind] += 1
        elif storage.get(key) is None and name not in (CURRENT, catalogue.NAME):
            storage.set(key, text)
        elif name in MERGERS:
            with suppress(Unreadable):  # what cannot be read must not replace what can
                MERGERS[name](storage, text)
        yield
    return counts


def _restoring_game(storage: Storage, key: str, text: str, family: list[str]) -> Work[str]:
    """Restore one game, and add the key that it gets to its family's."""
    library = Library(storage)
    # An online game catches up from its relays: a merge could bring back moves that were undone.
    known = text in map(library.text, family) or any(map(library.is_online, family))
    try:
        saved = Saved.parse(text)
        yield from saved.checking(key.removeprefix(GAMES))
    except Unreadable:
        if not known:
            key = key if storage.get(key) is None else copy_key(key)
            storage.set(key, text)
            family.append(key.removeprefix(GAMES))
        return "damaged"
    if saved.untouched or known:
        return "" if saved.untouched else "same"
    receipt = yield from receiving(library, saved, family)
    if receipt.key not in family:
        family.append(receipt.key)
    return receipt.kind
