"""The end of an online game's link, which lets its reader take part. A relay is never in it."""

from __future__ import annotations

import os
import re
import zlib
from typing import NamedTuple

from game.errors import Refused
from game.rules.state import Seat
from game.storage.link.digits import from_digits, to_digits
from game.table.pairing import Pairing
from game.text import say

_VERSION = 1
_SECRET, _REVISION, _CHECK = 22, 2, 4  # characters
# What is left of the mark in a link that was cut off counts too.
_MARKED = re.compile(
    r"(?:&|%26)(?:online(?:=|%3D)(\w*)|o(?:n(?:l(?:i(?:ne?)?)?)?)?$)", re.IGNORECASE
)


class Ticket(NamedTuple):
    """A game's secret, the seat that made the link, and the revision of the link's moves."""

    secret: str
    sender: Seat
    revision: int

    def __str__(self) -> str:
        body = f"{_VERSION}{self.secret}{self.sender}{to_digits(self.revision, _REVISION)}"
        return f"&online={body}{_checksum(body)}"

    @classmethod
    def of(cls, pairing: Pairing) -> Ticket:
        """For the links that this device makes."""
        return cls(pairing.secret, pairing.seat, pairing.mine.revision)

    @classmethod
    def find(cls, text: str) -> Ticket | None:
        """The ticket in a link, if it has one. Raises Refused if that is damaged."""
        if not (marked := _MARKED.search("".join(text.split()))):
            return None
        rest, length = marked[1] or "", 2 + _SECRET + _REVISION
        if rest[:1].isdecimal() and int(rest[0]) > _VERSION:
            raise Refused(
                say("This link needs a newer release of Empty Squares. Reload, then open it again.")
            )
        body, check = rest[:length], rest[length : length + _CHECK]
        if check != _checksum(body) or not re.fullmatch(
            r"1[^\W_]{22}[01][^\W_]{2}", body, re.ASCII
        ):
            raise Refused(say("This invitation was cut off or changed. Ask for it again."))
        return cls(body[1 : 1 + _SECRET], int(body[1 + _SECRET]), from_digits(body[-_REVISION:]))


def new_secret() -> str:
    """128 random bits."""
    return to_digits(int.from_bytes(os.urandom(16)), _SECRET)


def _checksum(body: str) -> str:
    return to_digits(zlib.crc32(body.encode()), _CHECK)
