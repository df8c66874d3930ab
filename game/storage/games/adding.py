"""Adds a game from a file, a link or a backup, without losing a move that this device has."""

from contextlib import suppress
from typing import Literal

from game.storage.games.library import Library
from game.storage.games.saved import COPY, Saved
from game.storage.stores import Unreadable, copy_key
from game.table.notes import parse_note
from game.work import Work


def adding(
    library: Library, game_id: str, new: Saved, keys: list[str]
) -> Work[tuple[str, Literal["new", "known", "later", "copy"]]]:
    """Store a game over a save that it continues, or else under a new key, and say which.

    ``keys`` are those of the saves with its id. A caller with many games lists them only once.
    """
    for key in keys:
        with suppress(Unreadable):  # `read` then refuses it too, so it stays as it is
            yield from library.checking(key)
    # Nothing yields from here on, so no tab can save between this reading and the writing.
    family = sorted(library.readable(keys).items(), key=lambda item: item[1].moves)
    for key, old in family:
        if _has_all_of(old, new):
            if old.watched and not new.watched and old.moves == new.moves:
                library.put(key, new._replace(notes=_notes(old, new)))
            elif (notes := _notes(old, new)) != old.notes:
                library.put(key, old._replace(notes=notes))
            return key, "known"
    for key, old in reversed(family):
        if new.continues(old) and _may_replace(old, new):
            kept = new._replace(label=old.label, bars=new.bars | old.bars, notes=_notes(old, new))
            library.put(key, kept._replace(watched=old.watched and new.watched))
            return key, "later"
    key = game_id if library.text(game_id) is None else copy_key(game_id)
    library.put(key, new._replace(label=new.label or COPY) if family else new)
    return key, "copy" if family else "new"


def _notes(old: Saved, new: Saved) -> tuple[str, ...]:
    """The words in mind of both saves, in the order of their moves. A link or a record has none."""
    notes = dict.fromkeys(old.notes + new.notes)
    return tuple(sorted(notes, key=lambda text: parse_note(text).move))


def _has_all_of(old: Saved, new: Saved) -> bool:
    if not new.pairing:
        return old.continues(new)
    if not old.pairing:
        return False
    # An online game catches up from its relays, and moves that were taken back stay so.
    ahead = old.pairing.mine.revision - new.pairing.mine.revision
    return bool(old.pairing.secret) or ahead > 0 or (ahead == 0 and old.continues(new))


def _may_replace(old: Saved, new: Saved) -> bool:
    """Someone else's file neither moves for a seat, nor ends a game that was played here."""
    if old.pairing:
        return old.seat == new.seat
    return old.watched or not new.watched or new.to_act is not None
