"""Takes in a game from elsewhere, without losing a move that this device has."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.rules.errors import IllegalMove
from game.rules.game import Game
from game.rules.moves import Allow
from game.rules.record import parse_record, write_record
from game.rules.referee import judge
from game.rules.setup import Setup
from game.rules.state import Seat
from game.storage.library import Library
from game.storage.saved import Saved
from game.storage.stores import copy_key
from game.work import Work

_MAX_REMARKS = 8


class Receipt(NamedTuple):
    """What became of a game that came in."""

    key: str
    kind: Literal["new", "same", "earlier", "later", "copy"]
    known: int  # how many of its moves this device had already


class _Version(NamedTuple):
    """One history of a game."""

    saved: Saved
    setup: Setup
    moves: list[str]

    @staticmethod
    def of(saved: Saved) -> "_Version":
        record = parse_record(saved.record)
        return _Version(saved, record.setup, [line for _, line in record.lines])

    def shared(self, other: "_Version") -> int | None:
        """How many moves the two agree on, or None if they do not even start alike."""
        if _start(self.setup) != _start(other.setup):
            return None
        pairs = enumerate(zip(self.moves, other.moves, strict=False))
        fewer = min(len(self.moves), len(other.moves))
        return next((count for count, (ours, theirs) in pairs if ours != theirs), fewer)


def _start(setup: Setup) -> object:
    """What makes two games the same one. Names may have changed case on the way."""
    levels = [player.level for player in setup.players]
    return setup.board, setup.rules, setup.first, setup.word_list, levels


def receiving(library: Library, saved: Saved) -> Work[Receipt]:
    """Continue the game that this one follows from, or else keep it beside what there is."""
    new, damaged = _Version.of(saved), set()
    for key in library.family(new.setup.id):
        try:
            yield from library.read(key).checking()
        except ValueError:
            damaged.add(key)  # it stays as it is
    # Nothing yields from here on, so no tab can save between this reading and the writing.
    keys = [key for key in library.family(new.setup.id) if key not in damaged]
    family = {key: _Version.of(library.read(key)) for key in keys}
    shared = {key: old.shared(new) for key, old in family.items()}
    by_length = sorted(family, key=lambda key: len(family[key].moves))
    for key in by_length:
        if shared[key] == len(new.moves):
            if len(family[key].moves) > len(new.moves):
                return Receipt(key, "earlier", len(new.moves))
            library.put(key, _continued(family[key], new))
            return Receipt(key, "same", len(new.moves))
    for key in reversed(by_length):
        if shared[key] == (known := len(family[key].moves)):
            library.put(key, _continued(family[key], new))
            return Receipt(key, "later", known)

    key = new.setup.id if library.text(new.setup.id) is None else copy_key(new.setup.id)
    if not family:
        library.put(key, saved)
        return Receipt(key, "new", 0)
    known = max(count or 0 for count in shared.values())
    seat = next(
        (old.saved.seat for old in family.values() if old.saved.seat is not None), saved.seat
    )
    label = saved.label or f"Copy: differs from move {known + 1}"
    library.put(key, saved._replace(label=label, seat=seat, sent=_sent(saved, seat)))
    return Receipt(key, "copy", known)


def _continued(old: _Version, new: _Version) -> Saved:
    """The new moves, with what belongs to this device: its seat, names, bars and label."""
    setup = replace(
        old.setup,
        hinted=old.setup.hinted or new.setup.hinted,
        assisted=old.setup.assisted or new.setup.assisted,
    )
    seat = new.saved.seat if old.saved.seat is None else old.saved.seat
    return (old if old.moves == new.moves else new).saved._replace(
        record=write_record(setup, new.moves),
        names=old.saved.names,
        bars=new.saved.bars | old.saved.bars,
        label=old.saved.label,
        seat=seat,
        sent=_sent(new.saved, seat),
    )


def _sent(saved: Saved, seat: Seat | None) -> int:
    return 0 if seat is None else saved.moves


def auditing(game: Game, known: int, seat: Seat | None) -> Work[list[str]]:
    """What a player should be told about the moves after the first ``known``."""
    checkable = game.word_list.identity == game.setup.word_list
    history, remarks = game.history, []
    for number, move in enumerate(game.moves[known:], known + 1):
        before = history[number - 1]
        name = game.setup.players[before.to_act].name
        try:
            if checkable:
                judge(move, before.board, before.lexicon, before.rules)
        except IllegalMove as error:
            remarks.append(f"Move {number}, by {name}, would have been refused here. {error}.")
        if isinstance(move, Allow) and seat not in (None, before.to_act):
            remarks.append(f"{name} allowed {move.word}, which the word list lacks.")
        elif known and before.to_act == seat:
            remarks.append(f"Move {number} ({move}) was made for you on another device.")
        if len(remarks) >= _MAX_REMARKS:
            return [*remarks, "There may be more."]
        yield
    return remarks
