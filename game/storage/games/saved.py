"""The format of a saved game. docs/records.md describes each field."""

import re
from typing import Annotated, NamedTuple, Self, TypeAlias

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import parse_move
from game.rules.record import END, VERSION, parse_record, write_record
from game.rules.state import Seat
from game.storage.fields import checked, plain, reading_stored
from game.storage.stores import Damaged, Fields, Migration, decode, encode, game_id
from game.table.notes import parse_note, write_note
from game.table.pairing import Message, Pairing
from game.table.table import Table, Watched
from game.words.lexicon import Lexicon
from game.work import Work

COPY = "copy"
# A record's title, some lines of its head, and its end mark.
_MAY_CHANGE = rf"^.*|\n(?:player .|initials .|clock|notes|turkish capitals): .*|\n{END}$"
_EVERY_SQUARE = "*"  # in a bar, after Ideas
_REST = 30 * 24 * 3600  # seconds
_LAST_TIME = 10**11  # in the year 5138: any later time is damage
_Seat: TypeAlias = Annotated[Seat, (0, 1)]


class Saved(NamedTuple):
    """A stored game. The fields from ``names`` to ``settled`` let it be listed without a replay."""

    record: str
    undone: list[str]
    bars: dict[str, int]  # "0 D6": the last turn in which seat 0 had a letter refused on D6
    label: str  # any text here marks a copy
    time: Annotated[int, lambda time: 0 <= time < _LAST_TIME]  # seconds since 1970
    names: tuple[str, str]
    scores: tuple[int, int]
    size: tuple[int, int]
    moves: int
    to_act: _Seat | None  # None once the game is over
    winner: _Seat | None
    asked: bool = False  # the other device waits for an answer to a request
    settled: bool = False  # it is over, and neither device waits to hear from the other
    pairing: Pairing | None = None
    paused: bool = False
    watched: bool = False
    hinted_moves: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()

    @classmethod
    def of(cls, table: Table, time: int) -> Self:
        """The table as it stands."""
        game, remote, tested = table.game, table.remote, table.tested_squares.items()
        return cls(
            record=write_record(game.setup, table.notation),
            undone=list(map(str, table.undone)),
            bars={f"{seat} {square or _EVERY_SQUARE}": turn for (seat, square), turn in tested},
            label=table.label,
            time=time,
            names=(game.setup.players[0].name, game.setup.players[1].name),
            scores=game.scores,
            size=(game.board.width, game.board.height),
            moves=len(table.notation),
            to_act=None if game.over else game.to_act,
            winner=game.outcome.winner if game.outcome else None,
            asked=bool(remote and remote.their_request),
            settled=bool(remote and remote.settled),
            pairing=remote.pairing if remote else None,
            paused=table.paused,
            watched=table.watched,
            hinted_moves=table.hinted_moves,
            notes=tuple(map(write_note, table.notes)),
        )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read stored text. Raises `Unreadable`."""
        return checked(cls, decode(text, VERSION, _MIGRATIONS))

    def text(self) -> str:
        """The text to store."""
        return encode(plain(self), VERSION)

    @property
    def seat(self) -> Seat | None:
        """This device's, in a game on two."""
        return self.pairing.seat if self.pairing and not self.watched else None

    def rests(self, now: float) -> bool:
        """Whether it is an online game that is forgotten, and so is not followed until opened."""
        return bool(self.pairing and self.pairing.secret) and now - self.time > _REST

    @property
    def played(self) -> str:
        """The moves, one to a line."""
        return self.record.partition("\nmoves:\n")[2].removesuffix(f"{END}\n")

    def continues(self, other: Self) -> bool:
        """Whether this has all of another save's game, whatever their names and clocks."""
        ours, theirs = (re.sub(_MAY_CHANGE, "", saved.record) for saved in (self, other))
        return ours.startswith(theirs)

    @property
    def untouched(self) -> bool:
        """Whether there is nothing in it yet but a setup."""
        return not self.moves and not self.undone and not self.pairing

    def opening(self, key: str, lexicon: Lexicon) -> Work[Table]:
        """Replay the game and give its table. Raises `Damaged` if it does not replay."""
        try:
            kind = Watched if self.watched else Game
            game = yield from kind.replaying(parse_record(self.record), lexicon)
            table = Table(game, self.pairing)
            for notation in reversed(self.undone):  # so that a redo cannot fail later
                table.undone.append(move := parse_move(notation))
                game = game.replay(move)
                yield
            for place, turn in self.bars.items():
                square = None if place[2:] == _EVERY_SQUARE else Square.parse(place[1:])
                table.tested_squares[int(place[:1]), square] = turn
            table.notes = tuple(map(parse_note, self.notes))
            if not all(at in game.board for note in table.notes for at in note.proof.letters):
                raise Damaged
        except ValueError as error:
            raise Damaged from error
        table.undone.reverse()
        table.key, table.label = key, self.label
        table.paused, table.hinted_moves = self.paused, self.hinted_moves
        return table

    def checking(self, key: str) -> Work[None]:
        """Find the damage that only a replay shows, such as a summary that the moves belie."""
        table = yield from self.opening(key, Lexicon.from_words([]))
        again = Saved.of(table, self.time)._replace(
            record=self.record, undone=self.undone, asked=self.asked, settled=self.settled
        )
        if again != self or table.game.setup.id != game_id(key):
            raise Damaged


def _from_third(fields: Fields) -> Fields:
    seat, sent = fields.pop("seat"), fields.pop("sent")
    return fields if seat is None else {**fields, "pairing": {"seat": seat, "sent": sent}}


_MIGRATIONS: list[Migration] = [dict, dict, _from_third]  # a record reads its own


def with_first_pairing(saved: Saved, text: str) -> Saved:
    """A save of version 3 joined to its pairing, which that release stored beside it."""
    old = decode(text, 1)
    with reading_stored():
        mine, theirs = (
            said and dict(zip(Message._fields, said, strict=False))
            for said in (old["mine"], old["theirs"])
        )
        heard = theirs and theirs["revision"] == mine["revision"]
        seen = min(len(theirs["moves"]), saved.moves) if heard else 0
        fields = {name: old[name] for name in ("seat", "secret")}
        said = {"moves": [], "guest": [1 if theirs else 0, ""]}  # both sign with the game's key
        fields |= {"mine": mine | said, "theirs": theirs and theirs | said}
        fields |= {"rematched": int(old["rematched"])}
        pairing = checked(
            Pairing, fields | {"sent": saved.pairing and saved.pairing.sent, "seen": seen}
        )
        return saved._replace(
            pairing=pairing, asked=old.get("asked") is True, settled=old["settled"] is True
        )
