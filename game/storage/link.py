"""A game as the fragment of an address. docs/records.md describes the format."""

import re
import zlib
from typing import NamedTuple

from game.rules.game import Game
from game.rules.state import Seat
from game.storage.digits import Reader, Writer, spell, value
from game.storage.packed_game import packing, unpacking
from game.work import Work

MARK = "#game="
MAX_LINK = 8000  # characters after the mark
MAX_PASTED = 100_000

_VERSION = "1"
_LENGTH, _CHECK = 3, 5  # characters
_HEAD = len(_VERSION) + _LENGTH + _CHECK
_SEATS = (0, 1, None)
_MARKED = re.compile(r"(?:#|%23)game(?:=|%3D)", re.IGNORECASE)
_NOISE = re.compile(r"%[0-9A-Fa-f]{2}|[^0-9A-Za-z]")
_AGAIN = "Ask for it again, or for the game as a file."
_EMPTY = f"This link is cut off: the game is missing from its end. {_AGAIN}"
_NEWER = "This link needs a newer release of Empty Squares. Reload, then open the link again."
_CHANGED = f"This link was cut off or changed on its way. {_AGAIN}"


class Link(NamedTuple):
    """What a link holds."""

    record: str
    seat: Seat | None  # the seat of whoever opens it, in a game played by link


def linking(game: Game, seat: Seat | None) -> Work[str]:
    """The fragment for a game. Raises ValueError if it is too long for one."""
    out = Writer()
    out.choice(_SEATS.index(seat), len(_SEATS))
    yield from packing(game, out)
    return frame(str(out))


def frame(body: str) -> str:
    """The fragment that carries these characters, with what it takes to see them damaged."""
    if _HEAD + len(body) > MAX_LINK:
        raise ValueError("This game is too long for a link. Share it as a file.")
    return f"{MARK}{_VERSION}{spell(len(body), _LENGTH)}{_checksum(body)}{body}"


def has_link(text: str) -> bool:
    """Whether a link to a game starts somewhere in the text."""
    return len(text) <= MAX_PASTED and bool(_MARKED.search(_unwrapped(text)))


def following(text: str) -> Work[Link]:
    """Read the link in an address or a message. Raises ValueError, which says what is wrong."""
    source = Reader(_body(text))
    try:
        seat = _SEATS[source.choice(len(_SEATS))]
        return Link((yield from unpacking(source)), seat)
    except ValueError:
        raise ValueError(f"This link is damaged. {_AGAIN}") from None


def _body(text: str) -> str:
    if len(text) > MAX_PASTED:
        raise ValueError("This text is far too long to be a link to a game.")
    text = _unwrapped(text)
    if not (marked := _MARKED.search(text)):
        if "#" in text and MARK.startswith(text[text.rindex("#") :]):
            raise ValueError(_EMPTY)
        raise ValueError(f"There is no game in this: a link to one has “{MARK}” in it.")
    # The link says how long it is, so whatever a message has after it does no harm.
    characters = _NOISE.sub("", text[marked.end() :])
    head, rest = characters[:_HEAD], characters[_HEAD:]
    if len(head) < _HEAD:
        raise ValueError(_EMPTY)
    if head[0] != _VERSION and head[0].isdigit():
        raise ValueError(_NEWER)
    length = value(head[1:-_CHECK])
    if head[0] != _VERSION or _HEAD + length > MAX_LINK:
        raise ValueError(_CHANGED)
    if missing := max(0, length - len(rest)):
        if characters.islower() or characters.isupper():
            raise ValueError(_CHANGED)  # a change of case has falsified the length
        lost = "its last character is" if missing == 1 else f"its last {missing:,} characters are"
        raise ValueError(f"This link is cut off: {lost} missing. {_AGAIN}")
    if head[-_CHECK:] != _checksum(rest[:length]):
        raise ValueError(_CHANGED)
    return rest[:length]


def _unwrapped(text: str) -> str:
    return "".join(text.split())


def _checksum(body: str) -> str:
    return spell(zlib.crc32(body.encode()), _CHECK)
