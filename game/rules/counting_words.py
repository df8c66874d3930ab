"""The words that count at each moment of a game."""

from __future__ import annotations

from game.rules.setup import Setup
from game.words.lexicon import UNRANKED, Lexicon

EVERYDAY = 35  # the SCOWL size of the rarest everyday words

_KEPT_EVERY = 32


class CountingWords:
    """A lexicon and the words allowed so far. All moments between two allowed words share one.

    Its lexicon is made when asked, from the nearest earlier one, so that a replay pays nothing and
    a walk through a game pays once for each word.
    """

    __slots__ = ("_before", "_count", "_lexicon", "_word")

    def __init__(self, lexicon: Lexicon | None, before: CountingWords | None, word: str) -> None:
        self._lexicon, self._before, self._word = lexicon, before, word
        self._count: int = before._count + 1 if before else 0

    @classmethod
    def at_start(cls, setup: Setup, word_list: Lexicon) -> CountingWords:
        """The list, or its everyday part. In a list without ranks, every word is everyday."""
        shelves = word_list.shelves.values()
        if setup.everyday and all(shelf.commonness[-1] != UNRANKED for shelf in shelves):
            from game.words.vocabulary import common

            word_list = common(word_list, EVERYDAY)
        return cls(word_list, None, "")

    def allowing(self, word: str) -> CountingWords:
        """These words and one more."""
        return CountingWords(None, self, word)

    @property
    def lexicon(self) -> Lexicon:
        """All of them."""
        known, later = self, []
        while known._lexicon is None:
            later.append(known)
            assert known._before is not None
            known = known._before
        lexicon = known._lexicon
        for words in reversed(later):
            lexicon = words._lexicon = lexicon.with_word(words._word)
            if known._count % _KEPT_EVERY:
                known._lexicon = None  # each holds a copy of a shelf, and there may be a thousand
            known = words
        return lexicon
