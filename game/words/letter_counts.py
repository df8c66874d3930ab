"""How often a list's common words use each letter."""

from collections import Counter

from game.words.lexicon import Lexicon
from game.words.vocabulary import COMMON, up_to_size
from game.work import Work

_LENGTHS = range(4, 8)


def counting_letters(lexicon: Lexicon, size: int = COMMON) -> Work[dict[str, int]]:
    """Each letter's uses in the words up to a SCOWL size, the rarest letter first."""
    counts, shelves = Counter[str](), up_to_size(lexicon, size).shelves
    for shelf in filter(None, map(shelves.get, _LENGTHS)):
        for position in shelf.positions:
            for letter in lexicon.alphabet:
                counts[letter] += (shelf.members & position[letter]).bit_count()
            yield
    return {letter: counts[letter] for letter in sorted(lexicon.alphabet, key=counts.__getitem__)}
