"""How a dialog takes a file from the player, and hands over a file or a text."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.text.rich import as_written

# Takes a name, an extension and the text in parts. Raises Unavailable if nothing was saved.
Download: TypeAlias = Callable[[str, str, Iterable[str]], Awaitable[None]]

_WORDS_A_PART = 2000


class PickedFile(NamedTuple):
    """A file that a player chose."""

    name: str
    size: int
    read: Callable[[int], Awaitable[list[bytes]]]  # gives at most so many bytes, in pieces


class Exports(NamedTuple):
    """The browser's ways to hand something over.

    Safari allows `copy` and `send` only during a tap, so call them at once and await them later.
    """

    address: str  # of the site. It is empty for the single file, whose path is private
    download: Download
    copy: Callable[[str, str], Awaitable[str]]  # takes the text and what to say once it is copied
    send: Callable[[str], Awaitable[None]] | None  # the device's share sheet, if it has one
    picture: Callable[[str], Awaitable[None]]  # sends or saves the dialog's picture, by this name


def word_lines(words: Iterable[str]) -> Iterator[str]:
    """A word list as the parts of a file."""
    rest = map(as_written, words)
    while part := list(islice(rest, _WORDS_A_PART)):
        yield "\n".join([*part, ""])
