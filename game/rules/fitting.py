"""Which letters fit a square, and the commonest word that shows it."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from game.errors import Refused
from game.rules.board import BLANK, Board, Direction, Square
from game.rules.errors import expect
from game.rules.lines import lines_through, spans
from game.rules.options import DEFAULT_RULES, Rules
from game.rules.proof import Proof
from game.text import say
from game.words.lexicon import Lexicon
from game.words.shelf import LetterSet
from game.work import Work

_PATTERNS_A_STEP = 12


def legal_letters(
    board: Board, square: Square | str, lexicon: Lexicon, rules: Rules = DEFAULT_RULES
) -> frozenset[str]:
    """The letters that fit a square: none if it is empty, or if it is not blank."""
    if isinstance(square, str):
        square = Square.parse(square)
    expect(square, Square, "square")
    expect(board, Board, "board")
    if square not in board:
        raise Refused(say("{square} is off the board", square=square))
    expect(lexicon, Lexicon, "lexicon")
    expect(rules, Rules, "rules")
    if board[square] != BLANK:
        return frozenset()
    return frozenset(lexicon.spell(fitting(board, square, lexicon, rules)))


def fitting(board: Board, square: Square, lexicon: Lexicon, rules: Rules) -> LetterSet:
    """The letters that fit a blank square, as bits. Zero means that the square is empty."""
    return reduce(or_, letters_by_stretch(board, square, lexicon, rules), 0)


def letters_by_stretch(
    board: Board, square: Square, lexicon: Lexicon, rules: Rules
) -> Iterator[LetterSet]:
    """For each stretch through a blank square, the letters that its words would put there."""
    for pattern, start, _ in patterns(board, square, rules):
        if shelf := lexicon.shelves.get(len(pattern)):
            index = square.column - start.column + square.row - start.row
            yield shelf.letters_at(index, shelf.matching(pattern))


def patterns(
    board: Board, square: Square, rules: Rules, letter: str = BLANK
) -> Iterator[tuple[str, Square, Direction]]:
    """Each run of squares where a proof could lie: its marks, first square and direction.

    Whatever the square holds is ignored, and ``letter`` stands in its place.
    """
    if board[square] != BLANK:
        board = board.with_mark(square, BLANK)
    for direction, line, index in lines_through(board, square):
        for start, end in spans(line, index, rules):
            pattern = line[start:index] + letter + line[index + 1 : end]
            yield pattern, square.step(direction, start - index), direction


def has_proof(
    board: Board, square: Square, lexicon: Lexicon, rules: Rules, letter: str = BLANK
) -> bool:
    """Whether any word fits the square, or puts this letter on it. It stops at the first."""
    if board[square] != BLANK:
        board = board.with_mark(square, BLANK)
    return any(
        end_of_a_word(line, index, lexicon, rules, letter)
        for _, line, index in lines_through(board, square)
    )


def end_of_a_word(
    line: str, index: int, lexicon: Lexicon, rules: Rules, letter: str = BLANK
) -> int:
    """Look along a line for a word over the blank at ``index``. Give its end, or 0 if none fits."""
    shelves, filled = lexicon.shelves, line[:index] + letter + line[index + 1 :]
    for start, end in spans(line, index, rules):
        if (shelf := shelves.get(end - start)) and shelf.matching(filled[start:end]):
            return end
    return 0


def proving(
    board: Board, square: Square, lexicon: Lexicon, rules: Rules, letter: str = BLANK
) -> Work[Proof | None]:
    """A proof in the commonest word that fits. Of equals, the one that needs fewest new letters."""
    found = []
    for count, (pattern, start, direction) in enumerate(patterns(board, square, rules, letter), 1):
        if best := next(lexicon.matching(pattern), None):
            commonness, word = best
            missing = pattern.count(BLANK)
            found.append((commonness, missing, len(word), Proof(word, start, direction)))
        if count % _PATTERNS_A_STEP == 0:
            yield
    yield
    return min(found)[-1] if found else None
