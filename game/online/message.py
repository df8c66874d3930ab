"""What one seat tells the other, and the text that carries it. docs/records.md has the format."""

from __future__ import annotations

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import Annotated, NamedTuple, TypeAlias

from game.rules.setup import MAX_NAME
from game.storage.fields import checked

VERSION = 1
_MAX_UNPACKED = 100_000  # bytes: more than the longest game
_ENVELOPE = re.compile(r"([0-9]{1,9}) (\w{1,20}) ([0-9]{1,15}) (.*)", re.DOTALL)


def _is_name(text: str) -> bool:
    return len(text) <= MAX_NAME and text == " ".join(text.split()) and bool(f"{text}.".encode())


_Count: TypeAlias = Annotated[int, range(10**6)]
_Text: TypeAlias = Annotated[str, str.isprintable]


class Envelope(NamedTuple):
    """The text inside an event. Every version starts with the same three fields.

    They repeat the event's own, since a relay could change those and cannot change these.
    """

    version: int
    address: str  # a relay keeps one envelope for each address of a game
    stamp: int  # and of two, it keeps the one with the higher stamp
    body: str

    @classmethod
    def parse(cls, text: str) -> Envelope | None:
        """The envelope in a text, if it is one."""
        found = _ENVELOPE.fullmatch(text)
        return cls(int(found[1]), found[2], int(found[3]), found[4]) if found else None

    def __str__(self) -> str:
        return " ".join(map(str, self))


class Ask(NamedTuple):
    """A request. It lapses when the game leaves the position in which it was made."""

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

    def joined(self, other: Message) -> Message:
        """This message merged with another from the same seat. It keeps its own moves."""
        return self.consenting(*other.consents)._replace(
            name=max(self.name, other.name),
            hinted=self.hinted or other.hinted,
            ask=max(self.ask, other.ask),
            refused=max(self.refused, other.refused),
        )

    def consenting(self, *to: str) -> Message:
        """With more consents. None is ever withdrawn, since it may have been acted on."""
        return self._replace(consents=tuple(sorted({*self.consents, *to})))

    def leads_to(self, other: Message) -> bool:
        """Whether the other has these moves, and perhaps more."""
        return self.revision == other.revision and other.moves[: len(self.moves)] == self.moves

    def body(self) -> str:
        """As an envelope holds it."""
        return packed(json.dumps(self._asdict(), separators=(",", ":")).encode())

    @classmethod
    def parse(cls, body: str) -> Message:
        """The message in an envelope's body. Raises ValueError if there is none."""
        try:
            return checked(cls, json.loads(unpacked(body)))
        except RecursionError:
            raise ValueError("this is no message") from None


def position(revision: int, moves: tuple[str, ...]) -> str:
    """A short name for a point in a game."""
    return f"{revision}:{len(moves)}:{zlib.crc32(','.join(moves).encode()):x}"


def packed(data: bytes) -> str:
    """Bytes as the body of an envelope."""
    return b2a_base64(zlib.compress(data), newline=False).decode()


def unpacked(body: str) -> bytes:
    """The bytes that were `packed`. Raises ValueError if they are damaged or too many."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(a2b_base64(body), _MAX_UNPACKED)
    except zlib.error as error:
        raise ValueError(error) from None
    if not stream.eof:
        raise ValueError("it is cut off or too long")
    return data
