"""Puts a game after the # of an address, and reads it back."""

import json
import re
import zlib
from typing import NamedTuple

from game.errors import Refused, TooNew
from game.rules.game import Game
from game.rules.record import VERSION
from game.rules.state import Seat
from game.storage.fields import checked, plain
from game.storage.link.digits import Reader, Writer, from_digits, to_digits
from game.storage.link.packed_game import packing, unpacking
from game.table.pairing import Message
from game.text import say, sentences
from game.work import Work

MARK = "#game="
MAX_LINK = 8000  # characters after the mark
MAX_PASTED = 100_000

_LENGTH, _CHECK = 3, 5  # characters
_HEAD = 1 + _LENGTH + _CHECK
_SEATS = (0, 1, None)
_NOTHING = Message()
_MARKED = re.compile(r"(?:#|%23)game(?:=|%3D)", re.IGNORECASE)
_NOISE = re.compile(r"%[0-9A-Fa-f]{2}|[^0-9A-Za-z]")


class Link(NamedTuple):
    """What a link holds."""

    record: str
    seat: Seat | None  # its reader's, in a game on two devices
    sender: Seat | None = None  # a link of an earlier release does not say
    said: Message = _NOTHING  # by the sender, apart from the moves


def linking(
    game: Game, seat: Seat | None = None, sender: Seat = 0, said: Message = _NOTHING
) -> Work[str]:
    """The part of an address, from the #, that holds a game. Raises Refused if it is too long."""
    out = Writer()
    out.choice(_SEATS.index(seat), len(_SEATS))
    if seat is not None:
        words = "" if said.words == game.setup.word_list else said.words
        unsaid = said._replace(moves=(), hinted=False, words=words)  # what the record lacks
        out.choice(sender, 2)
        out.text(json.dumps(plain(unsaid), separators=(",", ":")))
    yield from packing(game, out)
    return frame(str(out))


def frame(body: str) -> str:
    """Put the version, the length and a checksum before a link's body, so that damage shows."""
    if _HEAD + len(body) > MAX_LINK:
        raise Refused(say("This game is too long for a link. Share it as a file."))
    return f"{MARK}{VERSION}{to_digits(len(body), _LENGTH)}{_checksum(body, VERSION)}{body}"


def has_link(text: str) -> bool:
    """Whether a link to a game starts somewhere in the text."""
    return len(text) <= MAX_PASTED and bool(_MARKED.search("".join(text.split())))


def reading_link(text: str) -> Work[Link]:
    """Read the link in an address or a message. Raises Refused, which says what is wrong."""
    body, version = _unframed(text)
    source = Reader(body)
    try:
        seat, sender, said = _SEATS[source.choice(len(_SEATS))], None, _NOTHING
        if seat is not None and version >= 4:
            sender, said = source.choice(2), checked(Message, json.loads(source.text(MAX_LINK)))
        return Link((yield from unpacking(source, version)), seat, sender, said)
    except (ValueError, RecursionError):
        raise _broken(say("This link is damaged.")) from None


def _unframed(text: str) -> tuple[str, int]:
    """Find the link in a text, check what `frame` added, and give its body and version."""
    if len(text) > MAX_PASTED:
        raise Refused(say("This text is far too long to be a link to a game."))
    text = "".join(text.split())
    marked = _MARKED.search(text)
    if not (marked or ("#" in text and MARK.startswith(text[text.rindex("#") :]))):
        raise Refused(say("There is no game in this: a link to one has “{mark}” in it.", mark=MARK))
    # The link says how long it is, so whatever a message has after it does no harm.
    characters = _NOISE.sub("", text[marked.end() :]) if marked else ""
    version = int(characters[0]) if characters[:1].isdigit() else 0
    if version > VERSION:
        raise TooNew(say("This link needs a newer release of Empty Squares."))
    length, check = from_digits(characters[1 : 1 + _LENGTH]), characters[1 + _LENGTH : _HEAD]
    body = characters[_HEAD:MAX_LINK][:length]
    if not version or len(body) != length or check != _checksum(body, version):
        raise _broken(say("This link was cut off or changed on its way."))
    return body, version


def _broken(how: str) -> Refused:
    """The error for a link that did not arrive whole, with advice."""
    return Refused(sentences(how, say("Ask for it again, or for the game as a file.")))


def _checksum(body: str, version: int) -> str:
    # Each version starts the sum differently, so that a changed version shows too.
    return to_digits(zlib.crc32(body.encode(), version - 1), _CHECK)
