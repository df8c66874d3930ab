"""The words that one opponent knows: its seed's share of the list, and those shown in the game."""

from bisect import bisect_right
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.players.overlooking import DRAWS, digits_below, draws, overlooking
from game.players.scanner import Scanner
from game.rules.game import Game
from game.words.lexicon import UNRANKED, Lexicon
from game.words.shelf import Shelf, WordSet
from game.words.vocabulary import EVERY_WORD
from game.work import Work

_KEPT = 10  # vocabularies in the cache: a game between two computers needs up to seven
_SHORT_LIST = 200  # anyone can learn so few words


class Vocabulary(NamedTuple):
    """What decides which words someone knows and sees. `Skill` explains all but the seed."""

    sure: int
    limit: int
    length_cost: int = 0
    sight: int = 100
    seed: int = 0

    def share(self, size: int, extra_letters: int) -> int:
        """How many in 256 it knows of the words of one commonness and length."""
        if size > EVERY_WORD:  # a wide word, which it learns only by being shown it
            return 0
        if self.sure >= EVERY_WORD:
            return DRAWS
        cost = self.length_cost * extra_letters
        if size == UNRANKED:  # as if the list were spread evenly over the sizes
            share = DRAWS * (self.sure + self.limit - cost) // (2 * EVERY_WORD)
        else:
            share = DRAWS * (self.limit - size - cost) // (self.limit - self.sure)
        return max(0, min(DRAWS, share))


_recent: WeakKeyDictionary[Lexicon, dict[object, Scanner]] = WeakKeyDictionary()


def recalling(
    game: Game, source: Lexicon, vocabulary: Vocabulary, shown: frozenset[str] = frozenset()
) -> Work[Scanner]:
    """A scanner for the words of the source that are in the vocabulary, or were shown."""
    recent = _recent.setdefault(source, {})
    longest = max(game.board.width, game.board.height)
    key = (vocabulary, game.rules, longest, shown)
    if known := recent.pop(key, None):
        recent[key] = known  # the latest used is the last to go
        return known
    lengths = [length for length in source.shelves if game.rules.min_word <= length <= longest]
    short = len(source) <= _SHORT_LIST
    chosen = dict.fromkeys(source.shelves, 0)
    for length in lengths:
        shelf = source.shelves[length]
        chosen[length] = shelf.members if short else _learnt(shelf, vocabulary, min(lengths))
        yield
    noted = dict.fromkeys(source.shelves, 0)
    for word in shown:
        if len(word) in lengths:
            noted[len(word)] |= source.shelves[len(word)].matching(word)
            yield
    chosen = {length: learnt | noted[length] for length, learnt in chosen.items()}
    words = source.narrowed(lambda shelf: chosen[len(shelf.positions)])
    if vocabulary.sight < 100 and not short:
        words = overlooking(words, vocabulary.sight, vocabulary.seed, noted)
    if len(recent) >= _KEPT:
        del recent[next(iter(recent))]
    recent[key] = Scanner(words, game.rules)
    return recent[key]


def _learnt(shelf: Shelf, vocabulary: Vocabulary, shortest: int) -> WordSet:
    """The words whose draw falls within the share for their commonness."""
    sizes, numbers = shelf.commonness, draws(shelf, f"words {vocabulary.seed}")
    digits, start = b"", 0
    while start < len(sizes):
        end = bisect_right(sizes, sizes[start])
        share = vocabulary.share(sizes[start], len(shelf.positions) - shortest)
        digits += digits_below(numbers[start:end], share)
        start = end
    return int(digits[::-1], 2)
