"""Adds what a backup holds, or what was set aside, without losing what the device has."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from game.storage import daily, mistakes, results, settings
from game.storage.games.adding import adding
from game.storage.games.library import CURRENT, GAMES, Library
from game.storage.games.saved import Saved
from game.storage.lists import catalogue
from game.storage.stores import (
    PREFIX,
    RetryingStorage,
    Storage,
    Unreadable,
    copy_key,
    game_id,
    set_aside,
    version_of,
)
from game.work import Work

_ROOM_TO_PLAY = 20  # finished games that give way, so that a restore leaves room for new moves
_SETTLING = 2  # seconds, for another tab's writes to arrive

# How each stored value other than a game joins the device's own, by its key without the prefix.
# Each takes the backup's text, may raise `Unreadable`, and changes nothing the second time.
MERGERS: dict[str, Callable[[Storage, str], object]] = {
    settings.NAME: settings.merge,
    daily.NAME: lambda storage, text: daily.Diary(storage).merge(text),
    mistakes.NAME: lambda storage, text: mistakes.Mistakes(storage).merge(text),
    results.STRIKES: lambda storage, text: results.Results(storage).merge_strikes(text),
    results.NAME: lambda storage, text: results.Results(storage).merge(text),
}


def restoring(storage: Storage, texts: dict[str, str]) -> Work[Counter[str]]:
    """Add a backup's keys to a device, and the games last, since they may not all fit.

    Games are merged, and so is each value that has a merger. Elsewhere the device's own wins.
    It counts the games by what `adding` says, or as "damaged" or "no room".
    """
    ranks: dict[
        str, tuple[bool, bool, int]
    ] = {}  # by id, so that a game still comes before its copies
    for key, text in texts.items():
        name = key.removeprefix(PREFIX)
        if key.startswith(GAMES):
            ranks.setdefault(game_id(key), _rank(text))
        elif storage.get(key) is None and name not in (CURRENT, catalogue.NAME):
            storage.set(key, text)
        elif name in MERGERS:
            with suppress(Unreadable):  # what cannot be read must not replace what can
                MERGERS[name](storage, text)
        yield
    _merge_aside(storage)
    counts, families, spare = Counter[str](), Library(storage).families(), []
    for key in sorted((k for k in texts if k.startswith(GAMES)), key=lambda k: ranks[game_id(k)]):
        family = families.setdefault(game_id(key.removeprefix(GAMES)), [])
        if not family and counts["no room"]:
            kind = "no room"
        else:
            kind = yield from _restoring_game(storage, key, texts[key], family)
        if kind == "new" and _has_no_room(storage, GAMES + family[-1]):
            storage.remove(GAMES + family.pop())
            kind = "no room"
        elif kind == "new" and ranks[game_id(key)][0]:  # it is finished
            spare.append(GAMES + family[-1])
        counts[kind] += 1
        yield
    for key in spare[-_ROOM_TO_PLAY:] if counts["no room"] else ():
        storage.remove(key)
        counts.update({"new": -1, "no room": 1})
    del counts[""]
    return +counts


def _has_no_room(storage: Storage, key: str) -> bool:
    """A storage that takes nothing at all is blocked, and then the games last for the visit."""
    return isinstance(storage, RetryingStorage) and storage.holds_back(key) and not storage.blocked


def _rank(text: str) -> tuple[bool, bool, int]:
    """Unfinished games come first, then those with a seat on two devices, and then the newest."""
    with suppress(Unreadable):
        saved = Saved.parse(text)
        return saved.to_act is None, not saved.pairing, -saved.time
    return True, True, 0


async def merge_back(storage: RetryingStorage, show: Callable[[], None]) -> None:
    """Merge the values that were set aside, as a backup's are, and then remove them.

    A page of 1.0.0 sets aside what it cannot read, and then writes over it. Its writes may still be
    on their way, so the merging is done again before anything is removed.
    """
    if not (first := _merge_aside(storage)):
        return
    show()
    await asyncio.sleep(_SETTLING)
    merged = first & _merge_aside(storage)
    show()
    if await storage.kept() and not storage.outdated:
        for key, text in merged:
            if storage.get(key) == text:
                storage.remove(key)


def _merge_aside(storage: Storage) -> set[tuple[str, str]]:
    """Gives the key and the text of each value that could be merged."""
    merged = set()
    for key, name in set_aside(storage).items():
        text = storage.get(key) or ""
        with suppress(Unreadable):  # a later release may be able to
            if name in MERGERS:
                MERGERS[name](storage, text)
            elif version_of(text) > version_of(storage.get(PREFIX + name)):
                storage.set(PREFIX + name, text)
            if name in MERGERS or storage.get(PREFIX + name) == text:
                merged.add((key, text))
    return merged


def _restoring_game(storage: Storage, key: str, text: str, family: list[str]) -> Work[str]:
    """Restore one game, and add the key that it gets to its family's."""
    library = Library(storage)
    known = text in map(library.text, family)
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
        return "" if saved.untouched else "known"
    key, kind = yield from adding(library, game_id(key.removeprefix(GAMES)), saved, family)
    if key not in family:
        family.append(key)
    return kind
