"""Overlooking: a word that someone knows does not always come to mind.

People see HOUSE in HOU.E at once, and miss APPRENTICE in ....ENTICE. So the more letters are
missing, and the longer the word, the fewer of the known words the computer sees.
"""

from functools import lru_cache

from game.dice import Dice
from game.rules.board import BLANK
from game.words.index import Index
from game.words.lexicon import Lexicon
from game.words.shelf import Shelf, WordSet

DRAWS = 256  # each word draws a number below this, and a share counts the numbers that pass

_STEM = 4  # words that begin with the same four letters draw alike, as TENT and TENTS do
_SHORT_WORD = 4  # each letter beyond these makes a word harder to see
_ALWAYS_SEEN = 30  # about so many words of each length, so that an open line never looks empty


class OverlookingShelf(Shelf):
    """A shelf on which a pattern finds only the words that come to mind."""

    def __init__(self, known: Shelf, sight: int, seed: int, shown: WordSet) -> None:
        super().__init__(known.alphabet, known.positions, known.commonness, known.members)
        self._sight, self._seed, self._shown = sight, seed, shown
        self._seen = {0: known.members, 1: known.members}  # by the number of missing letters

    def matching(self, pattern: str) -> WordSet:
        """The words that have the pattern's letters in their places, and that it sees there."""
        if not (words := super().matching(pattern)):
            return 0
        missing = pattern.count(BLANK)
        if missing not in self._seen:
            self._seen[missing] = self._seen_with(missing) | self._shown
        return words & self._seen[missing]

    def _seen_with(self, missing: int) -> WordSet:
        # A word keeps its draw, so one that it sees is still seen when more letters are written.
        steps = 2 * (missing - 1) + max(0, len(self.positions) - _SHORT_WORD)
        share: int = DRAWS * self._sight**steps // 100**steps
        share = max(share, DRAWS * _ALWAYS_SEEN // self.members.bit_count())
        return int(digits_below(draws(self, f"sight {self._seed}"), share)[::-1], 2)


def overlooking(known: Lexicon, sight: int, seed: int, shown: dict[int, WordSet]) -> Lexicon:
    """The known words as one opponent sees them. It never overlooks those shown in the game."""
    shelves: dict[int, Shelf] = {
        length: OverlookingShelf(shelf, sight, seed, shown[length])
        for length, shelf in known.shelves.items()
    }
    return Lexicon(Index(known.alphabet, known.turkish, known.identity, shelves), known.language)


def draws(shelf: Shelf, seed: str) -> bytes:
    """A number for each word, from the seed and its first letters."""
    columns = tuple([position.codes for position in shelf.positions[:_STEM]])
    return _draws(columns, len(shelf.alphabet), seed)


@lru_cache(maxsize=48)
def _draws(columns: tuple[bytes, ...], letters: int, seed: str) -> bytes:
    mixed = 0
    for place, codes in enumerate(columns):
        dice = Dice(f"{seed} {place}")
        table = bytes([dice.below(DRAWS) for _ in range(letters)]).ljust(DRAWS)
        mixed ^= int.from_bytes(codes.translate(table))  # the loops over the words run in C
    return mixed.to_bytes(len(columns[0]))


def digits_below(numbers: bytes, share: int) -> bytes:
    """A binary digit for each draw: 1 if it is below the share."""
    return numbers.translate((b"1" * min(share, DRAWS)).ljust(DRAWS, b"0"))
