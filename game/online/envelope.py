"""The text that carries a message through a relay. docs/records.md has the format."""

from __future__ import annotations

import json
import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import NamedTuple

from game.storage.fields import checked, plain
from game.table.pairing import Message

VERSION = 2
_MAX_UNPACKED = 100_000  # bytes: more than the longest game
_ENVELOPE = re.compile(r"([0-9]{1,9}) (\w{1,20}) ([0-9]{1,15}) (.*)", re.DOTALL)


class Envelope(NamedTuple):
    """The text inside an event. Every version starts with the same three fields."""

    version: int
    address: str  # a relay keeps one envelope for each author and address
    stamp: int  # it rises with each that a seat seals
    body: str

    @classmethod
    def parse(cls, text: str) -> Envelope | None:
        """The envelope in a text, if it is one."""
        found = _ENVELOPE.fullmatch(text)
        return cls(int(found[1]), found[2], int(found[3]), found[4]) if found else None

    def __str__(self) -> str:
        return " ".join(map(str, self))


def body_of(message: Message) -> str:
    """A message as an envelope holds it."""
    return packed(json.dumps(plain(message), separators=(",", ":")).encode())


def message_in(envelope: Envelope) -> Message:
    """Raises ValueError if it holds none."""
    try:
        return checked(Message, json.loads(unpacked(envelope.body.rpartition(" ")[2])))
    except RecursionError:
        raise ValueError("this is no message") from None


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
