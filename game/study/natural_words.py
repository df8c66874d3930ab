"""The words that a person would think of first: common, and mostly on the board already."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from game.dice import Dice
from game.rules.board import BLANK, Board, Direction, Square
from game.rules.counting_words import EVERYDAY
from game.rules.game import Game
from game.rules.lines import lines_through, spans
from game.rules.options import Rules
from game.rules.proof import Proof
from game.words.child_words import for_children
from game.words.lexicon import Lexicon
from game.words.vocabulary import COMMON, EVERY_WORD, removing_blocked, up_to_size
from game.work import Work

_SIZES = (COMMON, EVERYDAY, EVERY_WORD)  # a rarer word is offered only if it must be
_MORE_TO_IMAGINE = 2  # letters at most, beyond the length of the shortest word
_STRETCHES_A_STEP = 40


class Stretch(NamedTuple):
    """A place where a word could lie."""

    square: Square  # the square that needs a letter
    before: int  # how many squares of the stretch come before it
    direction: Direction
    pattern: str


def words_to_offer(game: Game) -> Work[tuple[Lexicon, ...]]:
    """The lexicons for a hint to try in turn. In Family, the words fit for a child come first."""
    words = yield from removing_blocked(game.lexicon)
    return (for_children(words), words) if game.setup.everyday else (words,)


def ranking_stretches(
    board: Board, squares: Iterable[Square], rules: Rules, words: Lexicon
) -> Work[list[Stretch]]:
    """The stretches through these squares, the most filled in first, then the most central."""
    shortest = min([length for length in words.shelves if length >= rules.min_word], default=0)
    by_appeal: dict[int, list[Stretch]] = {}
    for square in sorted(squares, key=lambda at: _from_middle(board, at)):
        for direction, line, index in lines_through(board, square):
            for start, end in spans(line, index, rules):
                pattern = line[start:end]
                if (missing := pattern.count(BLANK)) > shortest + _MORE_TO_IMAGINE:
                    continue
                appeal = 2 * len(pattern) - 3 * missing
                stretch = Stretch(square, index - start, direction, pattern)
                by_appeal.setdefault(appeal, []).append(stretch)
        yield
    ranked: list[Stretch] = []
    for appeal in sorted(by_appeal, reverse=True):
        ranked += by_appeal[appeal]
    return ranked


def natural_words(
    board: Board, stretches: list[Stretch], choices: tuple[Lexicon, ...]
) -> Iterator[tuple[Square, Proof] | None]:
    """One word for each letter that fits each square, the most natural first.

    It tries each of `words_to_offer` in turn. It often yields None, so that a caller can pause.
    """
    dice = Dice(str(board))
    given: set[tuple[Square, str]] = set()
    for words, size in product(choices, _SIZES):
        shelves = up_to_size(words, size).shelves
        for count, (square, before, direction, pattern) in enumerate(stretches):
            if count % _STRETCHES_A_STEP == 0:
                yield None
            shelf = shelves.get(len(pattern))
            found = shelf.matching(pattern) if shelf else 0
            while shelf and found:
                word = shelf.word(dice.bit(found))
                found &= ~shelf.positions[before][word[before]]
                if (square, word[before]) in given:
                    yield None
                else:
                    given.add((square, word[before]))
                    yield square, Proof(word, square.step(direction, -before), direction)


def _from_middle(board: Board, square: Square) -> int:
    return abs(2 * square.column + 1 - board.width) + abs(2 * square.row + 1 - board.height)
