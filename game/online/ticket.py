"""The end of an online game's link, which lets its reader follow it. A relay is never in it."""

from __future__ import annotations

import os
import re
import zlib
from typing import NamedTuple

from game.errors import Refused, TooNew
from game.rules.state import Seat
from game.storage.link.digits import from_digits, to_digits
from game.table.pairing import Pairing
from game.text import say

_VERSION = 2
_SECRET, _PUBLIC, _CHECK = 22, 43, 4  # characters
# What is left of the mark in a link that was cut off counts too.
_MARKED = re.compile(
    r"(?:&|%26)(?:online(?:=|%3D)(\w*)|o(?:n(?:l(?:i(?:ne?)?)?)?)?$)", re.IGNORECASE
)
_BODIES = re.compile(
    r"1(?P<first>[^\W_]{22})(?P<sender>[01])(?P<revision>[^\W_]{2})"
    r"|2(?P<secret>[^\W_]{22})(?P<host>[^\W_]{43})(?:0|1(?P<own>S|K[^\W_]{22}))",
    re.ASCII,
)


class Ticket(NamedTuple):
    """A game's secret and its host's public key. Only My other device adds a seat's key."""

    secret: str
    host: str = ""
    key: str | None = None
    sender: Seat | None = None  # these two are in a ticket of 1.0.0, whose link lacks them
    revision: int = 0

    def __str__(self) -> str:
        own = "0" if self.key is None else f"1K{self.key}" if self.key else "1S"
        body = f"{_VERSION}{self.secret}{to_digits(int(self.host or '0', 16), _PUBLIC)}{own}"
        return f"&online={body}{_checksum(body)}"

    @classmethod
    def of(cls, pairing: Pairing) -> Ticket | None:
        """For a link that gives no seat. A new game has none until its keys are made."""
        ready = pairing.host or not pairing.key or pairing.seat
        return cls(pairing.secret, pairing.host) if pairing.secret and ready else None

    @classmethod
    def find(cls, text: str) -> Ticket | None:
        """The ticket in a link, if it has one. Raises Refused if that is damaged."""
        if not (marked := _MARKED.search("".join(text.split()))):
            return None
        rest = marked[1] or ""
        if rest[:1].isdecimal() and int(rest[0]) > _VERSION:
            raise TooNew(say("This link needs a newer release of Empty Squares."))
        body = _BODIES.match(rest)
        if not (body and rest[body.end() :].startswith(_checksum(body[0]))):
            raise Refused(say("This invitation was cut off or changed. Ask for it again."))
        if body["first"]:
            return cls(body["first"], "", None, int(body["sender"]), from_digits(body["revision"]))
        host = from_digits(body["host"])
        return cls(body["secret"], f"{host:064x}" if host else "", body["own"] and body["own"][1:])


def new_secret() -> str:
    """128 random bits."""
    return secret_from(os.urandom(16).hex())


def secret_from(hexadecimal: str) -> str:
    """A secret made of a number that nobody can guess."""
    return to_digits(int(hexadecimal, 16), _SECRET)


def _checksum(body: str) -> str:
    return to_digits(zlib.crc32(body.encode()), _CHECK)
