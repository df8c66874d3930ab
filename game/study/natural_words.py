"""The words that a person would think of first: common ones, of which much is written already."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.dice import Dice
from game.rules.board import BLANK, DIRECTIONS, Board, Direction, Square
from game.rules.lines import lines_through, spans
from game.rules.options import Rules
from game.rules.proof import Proof
from game.words.lexicon import Lexicon
from game.words.shelf import WordSet
from game.words.vocabulary import EVERY_WORD, common
from game.work import Work

_SIZES = (20, 35, EVERY_WORD)  # a rarer word is offered only if no commoner one will do
_MORE_TO_IMAGINE = 2  # letters at most, beyond the length of the shortest word
_STRETCHES_A_STEP = 40


class Stretch(NamedTuple):
    """A place where a word could lie."""

    square: Square  # the one in question
    before: int  # how many of its squares come before that one
    direction: Direction
    pattern: str


def ranking(
    board: Board,
    squares: Iterable[Square],
    rules: Rules,
    words: Lexicon,
    *,
    either_way: bool = False,
) -> Work[list[Stretch]]:
    """The stretches through these squares, the most inviting first; of equals, the most central."""
    shortest = min([length for length in words.shelves if length >= rules.min_word], default=0)
    by_appeal: dict[int, list[Stretch]] = {}
    for square in sorted(squares, key=lambda at: _from_middle(board, at)):
        column, row = square
        both = zip(DIRECTIONS, (board.rows[row], board.columns[column]), square, strict=True)
        for direction, line, index in both if either_way else lines_through(board, square):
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
    board: Board, stretches: list[Stretch], words: Lexicon
) -> Iterator[tuple[Square, Proof] | None]:
    """One word for each letter that fits each square, the most natural first. None is a pause."""
    dice = Dice(str(board))
    given: set[tuple[Square, str]] = set()
    for size in _SIZES:
        shelves = common(words, size).shelves
        for count, (square, before, direction, pattern) in enumerate(stretches):
            if count % _STRETCHES_A_STEP == 0:
                yield None
            shelf = shelves.get(len(pattern))
            found = shelf.matching(pattern) if shelf else 0
            while shelf and found:
                word = shelf.word(any_word(found, dice))
                found &= ~shelf.positions[before][word[before]]
                if (square, word[before]) in given:
                    yield None
                else:
                    given.add((square, word[before]))
                    yield square, Proof(word, square.step(direction, -before), direction)


def any_word(words: WordSet, dice: Dice) -> int:
    """The place on its shelf of one of these words: the next after a place chosen by chance."""
    skipped = dice.below(words.bit_length())
    later = words >> skipped
    return skipped + (later & -later).bit_length() - 1


def _from_middle(board: Board, square: Square) -> int:
    return abs(2 * square.column + 1 - board.width) + abs(2 * square.row + 1 - board.height)
