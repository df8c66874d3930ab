"""A table as it is stored."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import parse_move
from game.rules.record import TITLE, VERSION, parse_record, write_record
from game.rules.state import Seat
from game.storage.games.labels import from_english
from game.storage.stores import Damaged, Fields, Migration, decode, encode, game_id
from game.table.table import Table
from game.words.lexicon import Lexicon
from game.work import Work

_CLOCK_LINE = r"\nclock: .*"
_LAST_TIME = 10**11  # in the year 5138: any later time is damage


class Saved(NamedTuple):
    """A stored game. The fields from ``names`` on let it be listed without a replay."""

    record: str
    undone: list[str]
    bars: dict[str, int]  # "0 D6": the last turn in which seat 0 had a letter refused on D6
    seat: Seat | None
    sent: int
    label: str  # a code from `labels`
    time: int  # seconds since 1970
    names: list[str]
    scores: list[int]
    size: list[int]
    moves: int
    to_act: Seat | None  # None once the game is over
    winner: Seat | None

    @classmethod
    def of(cls, table: Table, time: int) -> Saved:
        """The table as it stands."""
        game = table.game
        return cls(
            record=write_record(game.setup, table.notation),
            undone=list(map(str, table.undone)),
            bars={f"{seat} {square}": turn for (seat, square), turn in table.bars.items()},
            seat=table.seat,
            sent=table.sent,
            label=table.label,
            time=time,
            names=[player.name for player in game.setup.players],
            scores=list(game.scores),
            size=[game.board.width, game.board.height],
            moves=len(table.notation),
            to_act=None if game.over else game.to_act,
            winner=game.outcome.winner if game.outcome else None,
        )

    @classmethod
    def parse(cls, text: str) -> Saved:
        """Read stored text. Raises `Unreadable`."""
        fields = decode(text, VERSION, _MIGRATIONS)
        if fields.keys() != set(cls._fields) or not (saved := cls(**fields))._is_sound():
            raise Damaged
        return saved

    def text(self) -> str:
        """The text to store, in its record's version: another tab may run an older release."""
        titles = {f"{TITLE} {version}": version for version in range(1, VERSION + 1)}
        version = titles.get(self.record.partition("\n")[0], VERSION)
        return encode(self._asdict(), max(version, 2) if self.label else version)

    @property
    def played(self) -> str:
        """The moves, one to a line."""
        return self.record.partition("\nmoves:\n")[2]

    def continues(self, other: Saved) -> bool:
        """Whether this has all of another save's game, whatever their clocks have left."""
        ours, theirs = (re.sub(_CLOCK_LINE, "", saved.record) for saved in (self, other))
        return ours.startswith(theirs)

    @property
    def untouched(self) -> bool:
        """Whether there is nothing in it yet but a setup."""
        return not self.moves and not self.undone and self.seat is None

    def opening(self, key: str, lexicon: Lexicon) -> Work[Table]:
        """The table again. Raises ValueError as `parse` does."""
        try:
            record = parse_record(self.record)
            game = yield from Game.replaying(record, lexicon)
            table = Table(game, self.seat)
            for notation in reversed(self.undone):  # so that a redo cannot fail later
                table.undone.append(move := parse_move(notation))
                game = game.replay(move)
                yield
            for place, turn in self.bars.items():
                table.bars[int(place[:1]), Square.parse(place[1:])] = turn
        except ValueError as error:
            raise Damaged from error
        table.undone.reverse()
        table.sent, table.key, table.label = self.sent, key, self.label
        return table

    def checking(self, key: str) -> Work[None]:
        """Find the damage that only a replay shows, such as a summary that the moves belie."""
        table = yield from self.opening(key, Lexicon.from_words([]))
        again = Saved.of(table, self.time)._replace(record=self.record, undone=self.undone)
        if again != self or table.game.setup.id != game_id(key):
            raise Damaged

    def _is_sound(self) -> bool:
        pairs = ((self.names, str), (self.scores, int), (self.size, int))
        return (
            _all([self.record, self.label], str)
            and _all([self.sent, self.time, self.moves], int)
            and 0 <= self.time < _LAST_TIME
            and _all(self.undone, str)
            and isinstance(self.bars, dict)
            and _all(list(self.bars.values()), int)
            and all(_all(pair, kind) and len(pair) == 2 for pair, kind in pairs)
            and all(repr(s) in ("None", "0", "1") for s in (self.seat, self.to_act, self.winner))
        )


def _from_first(fields: Fields) -> Fields:
    return {**fields, "label": from_english(fields["label"])}


# After version 2 only the record has changed, and it reads its own older versions.
_MIGRATIONS: list[Migration] = [_from_first, *[dict] * (VERSION - 2)]


def _all(values: Any, kind: type) -> bool:
    return isinstance(values, list) and all(type(value) is kind for value in values)
