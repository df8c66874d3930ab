"""What two devices tell each other about a game, and what each remembers of that."""

import zlib
from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self, TypeAlias

from game.rules.setup import MAX_NAME
from game.rules.state import Seat


def _is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and text == " ".join(text.split()) and bool(f"{text}.".encode())


_Count: TypeAlias = Annotated[int, range(10**6)]
_Text: TypeAlias = Annotated[str, str.isprintable]


class Ask(NamedTuple):
    """A request, as it travels. It lapses when the game leaves the position where it was made."""

    number: _Count = 0  # each request has a higher one than the last
    kind: str = ""  # "undo", "allow" or "rematch". It is empty once withdrawn
    position: str = ""
    keep: _Count = 0  # how many moves an undo leaves
    word: _Text = ""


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

    def joined(self, other: Self) -> Self:
        """This message merged with another from the same seat. It keeps its own moves."""
        return self.consenting(*other.consents)._replace(
            name=max(self.name, other.name),
            ask=max(self.ask, other.ask),
            refused=max(self.refused, other.refused),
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
    secret: Annotated[str, lambda text: f"0{text}".isalnum()] = ""  # none by link
    mine: Message = Message()
    theirs: Message | None = None  # until the other player has joined
    sent: _Count = 0  # how many of the moves have left this device
    seen: _Count = 0  # how many of them the other seat is known to have
    untold: bool = False  # a request or an answer has yet to leave
    doubtful: Message | None = None  # theirs, with moves that may yet turn out to be in order
    stamps: tuple[int, int] = (0, 0)  # the highest that each seat has used on a relay
    rematched: bool = False  # the rematch was set up, so it stays deleted if it is deleted


def position(revision: int, moves: Sequence[str]) -> str:
    """A short name for a point in a game."""
    return f"{revision}:{len(moves)}:{zlib.crc32(','.join(moves).encode()):x}"
