"""Files as the flows see them. The views read and write the real ones."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from game.errors import Refused
from game.screens.tasks import in_slices
from game.text import say
from game.words.importing.text_file import TextFile, sniffing_text

# From a name, an extension and the text in parts. Raises Unavailable if nothing was saved.
Download: TypeAlias = Callable[[str, str, Iterable[str]], Awaitable[None]]

_WORDS_A_PART = 2000


def word_lines(words: Iterable[str]) -> Iterator[str]:
    """A word list as the parts of a file."""
    rest = iter(words)
    while part := list(islice(rest, _WORDS_A_PART)):
        yield "\n".join([*part, ""])


class Upload(NamedTuple):
    """A file that a player has picked."""

    size: int
    read: Callable[[int], Awaitable[list[bytes]]]  # at most so many bytes, in pieces

    async def text(self, limit: int) -> TextFile:
        """The start of the file. Raises Refused if it is not text."""
        pieces = await self.read(limit)
        try:
            return await in_slices(sniffing_text(pieces))
        except Refused:
            raise Refused(say("This file is not plain text, so it holds no game.")) from None
