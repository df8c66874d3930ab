"""Parts of a lexicon: the words that the game may offer, and the words that are common."""

from bisect import bisect_right
from functools import cache
from weakref import WeakKeyDictionary

from game.words.bundles import lines
from game.words.languages import ENGLISH
from game.words.lexicon import UNRANKED, Lexicon
from game.words.shelf import Shelf, WordSet
from game.work import Work

COMMON = 20  # the SCOWL size of the words that nearly everyone knows
EVERY_WORD = 70  # the SCOWL size of the rarest words

# Each lexicon's parts, kept for as long as the lexicon is in use.
_offerable: WeakKeyDictionary[Lexicon, Lexicon] = WeakKeyDictionary()
_common: WeakKeyDictionary[Lexicon, dict[int, Lexicon]] = WeakKeyDictionary()


@cache
def blocked_words(language: str = ENGLISH) -> frozenset[str]:
    """The words that players may use but the game never offers. An imported list has English's."""
    return frozenset(lines(language or ENGLISH, "blocklist.txt"))


def removing_blocked(lexicon: Lexicon) -> Work[Lexicon]:
    """The lexicon without the blocked words. Only the first call for a lexicon takes any steps."""
    if lexicon not in _offerable:
        blocked = dict.fromkeys(lexicon.shelves, 0)
        for word in blocked_words(lexicon.language):
            if shelf := lexicon.shelves.get(len(word)):
                blocked[len(word)] |= shelf.matching(word)
                yield
        _offerable.setdefault(lexicon, lexicon.narrowed(lambda own: ~blocked[len(own.positions)]))
    return _offerable[lexicon]


def up_to_size(lexicon: Lexicon, size: int) -> Lexicon:
    """The words up to a SCOWL size. Of an imported list, which has none, size/70 of them."""
    if size >= EVERY_WORD:
        return lexicon
    parts = _common.setdefault(lexicon, {})
    if size not in parts:
        parts[size] = lexicon.narrowed(lambda shelf: _up_to(shelf, size))
    return parts[size]


def _up_to(shelf: Shelf, size: int) -> WordSet:
    if shelf.commonness[-1] != UNRANKED:
        return (1 << bisect_right(shelf.commonness, size)) - 1
    # A stride of 43 spreads the share evenly, and a larger share holds every smaller one.
    period = "".join(["01"[number * 43 % EVERY_WORD < size] for number in range(EVERY_WORD)])
    return int(period[::-1] * (len(shelf.commonness) // EVERY_WORD + 1), 2)
