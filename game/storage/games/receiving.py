"""Takes in a game from elsewhere, without losing a move that this device has."""

from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from game.errors import Refused
from game.rules.record import parse_record, write_record
from game.rules.setup import Clock, Player, Setup
from game.rules.state import Seat
from game.storage.games.labels import differing
from game.storage.games.library import Library
from game.storage.games.saved import Saved
from game.storage.stores import copy_key
from game.work import Work


class Receipt(NamedTuple):
    """What became of a game that came in."""

    key: str
    kind: Literal["new", "same", "earlier", "later", "copy"]
    known: int  # how many of its moves this device had already


class _Version(NamedTuple):
    """One save of a game, with its record taken apart so that it can be compared with another."""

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


def _start(setup: Setup) -> Setup:
    """The parts of a setup that two saves of one game must share. Names may differ in case."""
    one, other = (Player("?", "?", player.level) for player in setup.players)
    clock = setup.clock and Clock.full(setup.clock.minutes, setup.clock.increment)
    return replace(
        setup,
        word_list=setup.language or setup.word_list,  # two releases' lists may differ
        players=(one, other),
        clock=clock,
        hints=None,
        hinted=False,
        assisted=False,
    )


def receiving(library: Library, saved: Saved, keys: list[str] | None = None) -> Work[Receipt]:
    """Store a game that came in: over the save that it continues, or else under a new key.

    ``keys`` are those of the saves with its id. A caller with many games lists them only once.
    """
    new, sound = _Version.of(saved), []
    for key in library.families().get(new.setup.id, []) if keys is None else keys:
        with suppress(Refused):  # a damaged save stays as it is
            yield from library.read(key).checking(key)
            sound.append(key)
    # Nothing yields from here on, so no tab can save between this reading and the writing.
    family = {}
    for key in sound:
        with suppress(Refused):  # it was deleted meanwhile
            family[key] = _Version.of(library.read(key))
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
    label = saved.label or differing(known + 1)
    watched = saved.watched and all(old.saved.watched for old in family.values())
    library.put(
        key, saved._replace(label=label, seat=seat, sent=_sent(saved, seat), watched=watched)
    )
    return Receipt(key, "copy", known)


def _continued(old: _Version, new: _Version) -> Saved:
    """The new moves, with what belongs to this device: its seat, names, bars and label."""
    setup = replace(
        old.setup,
        hinted=old.setup.hinted or new.setup.hinted,
        assisted=old.setup.assisted or new.setup.assisted,
        clock=(old if old.moves == new.moves else new).setup.clock,
    )
    seat = new.saved.seat if old.saved.seat is None else old.saved.seat
    return (old if old.moves == new.moves else new).saved._replace(
        record=write_record(setup, new.moves),
        names=old.saved.names,
        bars=new.saved.bars | old.saved.bars,
        label=old.saved.label,
        seat=seat,
        watched=old.saved.watched and new.saved.watched,
        hinted_moves=tuple(sorted({*old.saved.hinted_moves, *new.saved.hinted_moves})),
        # A device's own link, opened again, is no sign that it has reached anyone.
        sent=old.saved.sent
        if (old.moves, old.saved.seat) == (new.moves, seat)
        else _sent(new.saved, seat),
    )


def _sent(saved: Saved, seat: Seat | None) -> int:
    if seat == saved.seat:
        return saved.sent  # a backup may hold a move that has yet to be sent
    return 0 if seat is None else saved.moves
