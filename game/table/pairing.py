"""What two devices tell each other about a game, and what each remembers of that."""

import zlib
from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self, TypeAlias

from game.rules.setup import MAX_NAME
from game.rules.state import Seat


def _is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and text == " ".join(text.split()) and bool(f"{text}.".encode())


HOST, GUEST = 0, 1  # the seats of an online game

_Count: TypeAlias = Annotated[int, range(10**6)]
_Text: TypeAlias = Annotated[str, str.isprintable]
_Code: TypeAlias = Annotated[str, lambda text: f"0{text}".isalnum()]


class Ask(NamedTuple):
    """A request, as it travels. It lapses when the game leaves the position where it was made."""

    number: _Count = 0  # each request has a higher one than the last
    kind: str = ""  # "undo", "allow", "rematch" or "seat". It is empty once withdrawn
    position: str = ""
    keep: _Count = 0  # how many moves an undo leaves, or how many rematches came before
    word: _Text = ""


class Seal(NamedTuple):
    """Who has the guest's seat. The highest that the host has published stands."""

    number: _Count = 0  # 0 until the seat is given, odd for the first to join, and then even
    key: _Code = ""  # a public key


class Message(NamedTuple):
    """All that one seat has to say about a game. A later message makes earlier ones needless."""

    name: Annotated[str, _is_name] = ""
    revision: _Count = 0  # it rises with each agreed undo
    moves: tuple[_Text, ...] = ()
    hinted: bool = False
    ask: Ask = Ask()
    refused: _Count = 0  # the number of the other seat's request that was last refused
    consents: tuple[_Text, ...] = ()  # to positions, to words and to a rematch, sorted
    words: _Text = ""  # the identity of the list that judged this seat's moves
    guest: Seal = Seal()  # a guest's message always has that guest's own key

    def joined(self, other: Self) -> Self:
        """This message merged with another from the same seat. It keeps its own moves."""
        return self.consenting(*other.consents)._replace(
            name=max(self.name, other.name),
            ask=max(self.ask, other.ask),
            refused=max(self.refused, other.refused),
            guest=max(self.guest, other.guest),
        )

    def consenting(self, *to: str) -> Self:
        """With more consents. None is ever withdrawn, since it may have been acted on."""
        return self._replace(consents=tuple(sorted({*self.consents, *to})))

    def leads_to(self, other: Self) -> bool:
        """Whether the other has these moves, and perhaps more."""
        return self.revision == other.revision and other.moves[: len(self.moves)] == self.moves

    def shared(self, other: Self) -> int:
        """How many moves the two start with."""
        pairs = enumerate(zip(self.moves, other.moves, strict=False))
        fewer = min(len(self.moves), len(other.moves))
        return next((count for count, (one, two) in pairs if one != two), fewer)


class Pairing(NamedTuple):
    """Stored with a game on two devices. The table has the moves, so these messages lack them."""

    seat: Annotated[Seat, (0, 1)]  # this device's
    secret: _Code = ""  # it lets its holder read. There is none by link
    mine: Message = Message()
    theirs: Message | None = None  # until the other player has joined
    sent: _Count = 0  # how many of the moves have left this device
    seen: _Count = 0  # how many of them the other seat is known to have
    untold: bool = False  # a request or an answer has yet to leave
    doubtful: Message | None = None  # theirs, with moves that may yet turn out to be in order
    rematched: _Count = 0  # how many rematches were set up. One that is deleted stays so
    key: _Code = ""  # it signs for this seat. In a game of 1.0.0 the secret does
    host: _Code = ""  # the host's public key
    asker: Message | None = None  # someone else who wants the guest's seat
    content: bool = False  # to watch, so that no seat is offered
    deleted: bool = False  # and kept only until a relay has the resignation


def position(revision: int, moves: Sequence[str]) -> str:
    """A short name for a point in a game."""
    return f"{revision}:{len(moves)}:{zlib.crc32(','.join(moves).encode()):x}"
