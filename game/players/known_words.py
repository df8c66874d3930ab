"""The words that one opponent knows: its seed's share of the list, and those shown in the game."""

from bisect import bisect_right
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.dice import Dice
from game.players.scanner import Scanner
from game.players.skills import Skill
from game.rules.game import Game
from game.rules.moves import Proving
from game.words.lexicon import UNRANKED, Lexicon
from game.words.shelf import Shelf, WordSet
from game.words.vocabulary import EVERY_WORD
from game.work import Work

_KEPT = 10  # a game between two opponents needs up to seven
_STEM = 4  # words that begin with the same four letters are learnt together, as TENT and TENTS are
_ALL = 256  # a share is so many words in 256
_SHORT_LIST = 200  # anyone can learn so few words


class Vocabulary(NamedTuple):
    """What decides which words someone knows. The first three are as in `Skill`."""

    sure: int
    limit: int
    length_cost: int = 0
    seed: int = 0

    @classmethod
    def of(cls, skill: Skill, seed: int) -> "Vocabulary":
        """An opponent's own."""
        return cls(skill.sure, skill.limit, skill.length_cost, seed)

    def share(self, size: int, extra_letters: int) -> int:
        """How many in 256 it knows of the words of one commonness and length."""
        if self.sure >= EVERY_WORD:
            return _ALL
        cost = self.length_cost * extra_letters
        if size == UNRANKED:  # as if the list were spread evenly over the sizes
            share = _ALL * (self.sure + self.limit - cost) // (2 * EVERY_WORD)
        else:
            share = _ALL * (self.limit - size - cost) // (self.limit - self.sure)
        return max(0, min(_ALL, share))


class KnownWords(NamedTuple):
    """Some of a game's words, and a scanner for them."""

    words: Lexicon
    scanner: Scanner


_recent: WeakKeyDictionary[Lexicon, dict[object, KnownWords]] = WeakKeyDictionary()


def shown_words(game: Game) -> frozenset[str]:
    """The words that both players have seen: the proofs, and the words allowed."""
    proofs = [move.proof.word for move in game.moves if isinstance(move, Proving)]
    return frozenset([*proofs, *game.state.allowed])


def recalling(
    game: Game, source: Lexicon, vocabulary: Vocabulary, shown: frozenset[str]
) -> Work[KnownWords]:
    """The words of the source that are in the vocabulary, or were shown."""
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
    for word in shown:
        if len(word) in lengths:
            chosen[len(word)] |= source.shelves[len(word)].matching(word)
            yield
    words = source.keeping(lambda shelf: chosen[len(shelf.positions)])
    if len(recent) >= _KEPT:
        del recent[next(iter(recent))]
    known = recent[key] = KnownWords(words, Scanner(words, game.rules))
    return known


def _learnt(shelf: Shelf, vocabulary: Vocabulary, shortest: int) -> WordSet:
    """The words whose draw falls within the share for their commonness."""
    sizes, draws = shelf.commonness, _draws(shelf, vocabulary.seed)
    digits, start = b"", 0
    while start < len(sizes):
        end = bisect_right(sizes, sizes[start])
        share = vocabulary.share(sizes[start], len(shelf.positions) - shortest)
        digits += draws[start:end].translate(b"1" * share + b"0" * (_ALL - share))
        start = end
    return int(digits[::-1], 2)


def _draws(shelf: Shelf, seed: int) -> bytes:
    """A number below 256 for each word, from the seed and its first letters. The loops run in C."""
    mixed = 0
    for place, position in enumerate(shelf.positions[:_STEM]):
        dice = Dice(f"words {seed} {place}")
        table = bytes([dice.below(_ALL) for _ in shelf.alphabet]).ljust(_ALL)
        mixed ^= int.from_bytes(position.codes.translate(table))
    return mixed.to_bytes(len(shelf.commonness))
