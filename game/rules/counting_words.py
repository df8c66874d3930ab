"""The words that count at each moment of a game."""

from __future__ import annotations

from game.rules.setup import Setup
from game.words.lexicon import UNRANKED, Lexicon

EVERYDAY = 35  # the SCOWL size of the rarest everyday words

_KEPT_EVERY = 32


def everyday_words(lexicon: Lexicon) -> Lexicon:
    """The everyday part of a list. If it does not say how common its words are, all of it."""
    from game.words.vocabulary import up_to_size

    ranked = all(shelf.commonness[-1] != UNRANKED for shelf in lexicon.shelves.values())
    return up_to_size(lexicon, EVERYDAY) if ranked else lexicon


class CountingWords:
    """A lexicon and the words allowed so far. Allowing a word makes a new one.

    Adding a word to a lexicon is slow, so it is put off until someone asks for the lexicon.
    Replaying a record never asks.
    """

    __slots__ = ("_before", "_count", "_lexicon", "_word")

    def __init__(self, lexicon: Lexicon | None, before: CountingWords | None, word: str) -> None:
        self._lexicon, self._before, self._word = lexicon, before, word
        self._count: int = before._count + 1 if before else 0

    @classmethod
    def at_start(cls, setup: Setup, word_list: Lexicon) -> CountingWords:
        """The words that count before any is allowed: the list, or its everyday part."""
        return cls(everyday_words(word_list) if setup.everyday else word_list, None, "")

    def with_word(self, word: str) -> CountingWords:
        """These words and one more."""
        return CountingWords(None, self, word)

    @property
    def lexicon(self) -> Lexicon:
        """The list with every word allowed so far."""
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
