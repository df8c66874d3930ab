"""Looks through the words of a list, a page at a time."""

from collections.abc import Iterator
from heapq import merge
from itertools import islice

from game.screens.forms import Button, Entry, Group, Item
from game.text import say
from game.words.letters import BLANK, LONGEST_WORD, alphabetical
from game.words.lexicon import Lexicon


class Browser:
    """The words that start with what is typed, in order."""

    def __init__(self, lexicon: Lexicon, page: int) -> None:
        self._lexicon, self._page = lexicon, page
        self._find("")

    def words(self) -> list[str]:
        """The words on the page in view."""
        return self._shown[self._at : self._at + self._page]

    def controls(self, label: str) -> list[Item]:
        """A field with this label to find a word by, and the pages' arrows. One page needs none."""
        if len(self._lexicon) <= self._page:
            return []
        first, last = not self._at, len(self._shown) <= self._at + self._page
        controls: list[Item] = [
            Entry("find", label, self.start, self._find, limit=LONGEST_WORD),
            Button("earlier", say("Earlier words"), self._earlier, icon="previous", disabled=first),
            Button("later", say("More words"), self._later, icon="next", disabled=last),
        ]
        return [Group("finding", "finding", controls)]

    def _find(self, start: str) -> None:
        self.start, self._at = start, 0
        prefix = self._lexicon.typed(start.strip())
        lengths = [length for length in self._lexicon.shelves if length >= len(prefix)]
        self._rest = merge(*[self._starting(prefix, length) for length in lengths])
        self._shown = list(islice(self._rest, self._page + 1))
        if len(self._shown) <= self._page:  # the index puts accented letters last
            self._shown.sort(key=alphabetical)

    def _starting(self, prefix: str, length: int) -> Iterator[str]:
        return (word for _, word in self._lexicon.matching(prefix.ljust(length, BLANK)))

    def _earlier(self) -> None:
        self._at -= self._page

    def _later(self) -> None:
        self._at += self._page
        self._shown += islice(self._rest, self._page)
