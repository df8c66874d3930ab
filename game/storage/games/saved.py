"""The format of a saved game. docs/records.md describes each field."""

import re
from dataclasses import replace
from typing import Annotated, NamedTuple, Self, TypeAlias

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import parse_move
from game.rules.record import VERSION, parse_record, write_record
from game.rules.state import Seat
from game.storage.fields import checked
from game.storage.games.labels import from_english
from game.storage.stores import Damaged, Fields, Migration, decode, encode, game_id
from game.table.table import Table
from game.words.lexicon import Lexicon
from game.work import Work

_VERSION_AND_CLOCK = r"^.*|\nclock: .*"
_LAST_TIME = 10**11  # in the year 5138: any later time is damage
_Seat: TypeAlias = Annotated[Seat, (0, 1)]


class Saved(NamedTuple):
    """A stored game. The fields from ``names`` on let it be listed without a replay."""

    record: str
    undone: list[str]
    bars: dict[str, int]  # "0 D6": the last turn in which seat 0 had a letter refused on D6
    seat: _Seat | None
    sent: int
    label: str  # a code from `labels`
    time: Annotated[int, lambda time: 0 <= time < _LAST_TIME]  # seconds since 1970
    names: tuple[str, str]
    scores: tuple[int, int]
    size: tuple[int, int]
    moves: int
    to_act: _Seat | None  # None once the game is over
    winner: _Seat | None
    # An earlier release's save may lack these.
    paused: bool = False
    watched: bool = False
    hinted_moves: tuple[int, ...] = ()

    @classmethod
    def of(cls, table: Table, time: int) -> Self:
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
            names=(game.setup.players[0].name, game.setup.players[1].name),
            scores=game.scores,
            size=(game.board.width, game.board.height),
            moves=len(table.notation),
            to_act=None if game.over else game.to_act,
            winner=game.outcome.winner if game.outcome else None,
            paused=table.paused,
            watched=game.setup.watched,
            hinted_moves=game.setup.hinted_moves,
        )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read stored text. Raises `Unreadable`."""
        return checked(cls, decode(text, VERSION, _MIGRATIONS))

    def text(self) -> str:
        """The text to store."""
        return encode(self._asdict(), VERSION)

    @property
    def played(self) -> str:
        """The moves, one to a line."""
        return self.record.partition("\nmoves:\n")[2]

    def continues(self, other: Self) -> bool:
        """Whether this has all of another save's game, whatever their versions and clocks."""
        ours, theirs = (re.sub(_VERSION_AND_CLOCK, "", saved.record) for saved in (self, other))
        return ours.startswith(theirs)

    @property
    def untouched(self) -> bool:
        """Whether there is nothing in it yet but a setup."""
        return not self.moves and not self.undone and self.seat is None

    def opening(self, key: str, lexicon: Lexicon) -> Work[Table]:
        """Replay the game and give its table. Raises `Damaged` if it does not replay."""
        try:
            record = parse_record(self.record)
            setup = replace(record.setup, watched=self.watched, hinted_moves=self.hinted_moves)
            game = yield from Game.replaying(record._replace(setup=setup), lexicon)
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
        table.paused = self.paused
        return table

    def checking(self, key: str) -> Work[None]:
        """Find the damage that only a replay shows, such as a summary that the moves belie."""
        table = yield from self.opening(key, Lexicon.from_words([]))
        again = Saved.of(table, self.time)._replace(record=self.record, undone=self.undone)
        if again != self or table.game.setup.id != game_id(key):
            raise Damaged


def _from_first(fields: Fields) -> Fields:
    return {**fields, "label": from_english(fields["label"])}


# Later versions only add fields, and a record reads its own older versions.
_MIGRATIONS: list[Migration] = [_from_first, *[dict] * (VERSION - 2)]
