"""Overlooking: a word that someone knows does not always come to mind.

People think of a word from its beginning. They see TALENTS in TALE... at once, and miss HAIRCUTS
in ..IRC.T. So the odder a pattern looks, the fewer of the known words the computer sees in it.
"""

from bisect import bisect_right
from functools import lru_cache
from itertools import islice

from game.dice import Dice
from game.rules.board import BLANK, Board, Square
from game.rules.counting_words import EVERYDAY
from game.rules.fitting import patterns
from game.rules.options import Rules
from game.words.index import Index
from game.words.lexicon import Lexicon
from game.words.shelf import Shelf, WordSet

DRAWS = 256  # each word draws a number below this, and a share counts the numbers that pass

_STEM = 4  # words that begin with the same four letters draw alike, as TENT and TENTS do
SEVERAL = 3  # so many everyday words make any pattern plain, and one of them comes to mind
_PLAIN_START = 3  # letters that call up the rest of a word


def oddness(pattern: str) -> int:
    """How hard it is to think of a word from the letters of it that are written. 0 is plain."""
    missing, runs = pattern.count(BLANK), pattern.replace(BLANK, " ").split()
    headless = pattern[0] == BLANK
    if missing <= 1 or not runs or (not headless and len(runs[0]) >= _PLAIN_START):
        return 0
    return missing + len(runs) + headless - 2


def is_plain(board: Board, square: Square, words: Lexicon, rules: Rules) -> bool:
    """Whether several of the words fit a square, in all of its patterns together."""
    found = (
        word for pattern, *_ in patterns(board, square, rules) for word in words.matching(pattern)
    )
    return len(list(islice(found, SEVERAL))) == SEVERAL


class OverlookingShelf(Shelf):
    """A shelf on which a pattern finds only the words that come to mind."""

    def __init__(self, known: Shelf, sight: int, seed: int, shown: WordSet) -> None:
        super().__init__(known.alphabet, known.positions, known.commonness, known.members)
        self._sight, self._seed, self._shown = sight, seed, shown
        self._everyday = (1 << bisect_right(known.commonness, EVERYDAY)) - 1
        self._seen: dict[int, WordSet] = {}  # by oddness

    def matching(self, pattern: str) -> WordSet:
        """The words that have the pattern's letters in their places, and that it sees there."""
        words = super().matching(pattern)
        if not words or (words & self._everyday).bit_count() >= SEVERAL:
            return words
        odd = oddness(pattern)
        if odd not in self._seen:
            everyday = self._everyday & self._seen_after(odd)
            self._seen[odd] = everyday | self._seen_after(2 * odd) | self._shown
        return words & self._seen[odd]

    def _seen_after(self, steps: int) -> WordSet:
        # A word keeps its draw, so one that it sees is still seen in any plainer pattern.
        share: int = DRAWS * self._sight**steps // 100**steps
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
