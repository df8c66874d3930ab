"""Deals the letters that a game starts with: the beginnings of common words."""

from itertools import groupby

from game.dice import Dice
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK, DIRECTIONS, Board, Square
from game.rules.counting_words import everyday_words
from game.rules.empty_squares import finding_empty, in_line
from game.rules.errors import expect
from game.rules.options import Rules
from game.words.lexicon import Lexicon
from game.words.vocabulary import common, screening
from game.work import Work, finish

_FILLED = 36  # percent of the squares. With fewer, the first claim is slow to come
_TRIES_A_SQUARE = 12
_FAMILIAR = 20  # the SCOWL size of the words whose beginnings are dealt
_LONGEST = 8  # of those words, unless the list has only longer ones


def deal(width: int, height: int, lexicon: Lexicon, rules: Rules, seed: int | str) -> Board:
    """A board with some letters on it, no empty square and no blocked word.

    The same arguments give the same board on any device. A very short list, or a side too short
    for any word, may allow few letters or none.
    """
    return finish(dealing(width, height, lexicon, rules, seed))


def dealing(
    width: int, height: int, lexicon: Lexicon, rules: Rules, seed: int | str
) -> Work[Board]:
    """`deal`, in steps short enough for a page."""
    blank = Board.blank(width, height)
    expect(lexicon, Lexicon, "lexicon")
    expect(rules, Rules, "rules")
    if not isinstance(seed, int | str):
        raise TypeError(f"seed must be an int or a str, not {type(seed).__name__}")
    offerable = yield from screening(lexicon)
    # Every square keeps an everyday word, so nobody starts with a trap, and any game can use it.
    words = everyday_words(offerable)
    begun = words if words is offerable else common(words, _FAMILIAR)
    dice = Dice(f"deal {seed}")
    # A very short list may leave room for nothing but first letters.
    for sizes in ((2, 3, 3, 4), (1,)):
        board = blank
        for _ in range(_TRIES_A_SQUARE * width * height):
            if 100 * str(board).count(BLANK) <= (100 - _FILLED) * width * height:
                break
            letters = _beginning(board, begun, rules, dice, dice.pick(sizes))
            board = (yield from _adding(board, letters, words, rules)) or board
            yield
        if board != blank:
            break
    return board


def _beginning(
    board: Board, words: Lexicon, rules: Rules, dice: Dice, size: int
) -> dict[Square, str]:
    """The first letters of a word that could lie in a place picked by chance, if any could."""
    start, direction = dice.pick(board.squares), dice.pick(DIRECTIONS)
    column, row = start
    rest = board.rows[row][column:] if direction == "across" else board.columns[column][row:]
    lengths = sorted(length for length in words.shelves if rules.min_word <= length <= len(rest))
    if not lengths or board.has_letter(start.step(direction, -1)):
        return {}
    length = dice.pick([length for length in lengths if length <= _LONGEST] or lengths)
    shelf = words.shelves[length]
    if not (found := shelf.matching(rest[:length])):
        return {}
    shown = shelf.word(dice.bit(found))[: min(size, length - 1)]
    return {start.step(direction, place): letter for place, letter in enumerate(shown)}


def _adding(
    board: Board, letters: dict[Square, str], words: Lexicon, rules: Rules
) -> Work[Board | None]:
    """The board with these letters, or None if they would spoil it."""
    new = [square for square in letters if board[square] == BLANK]
    for square in new:
        if spells_blocked_word(board, square, letters[square], words.language):
            return None
        board = board.with_mark(square, letters[square])
    lines = [line for column, row in new for line in (board.rows[row], board.columns[column])]
    if not all(_runs_begin_words(line, words, rules) for line in lines):
        return None
    for square in new:
        if (yield from finding_empty(board, words, rules, in_line(board, square))):
            return None
    return board


def _runs_begin_words(line: str, words: Lexicon, rules: Rules) -> bool:
    """Whether each run of two or more letters begins a longer word that fits in the line."""
    start = 0
    for are_letters, run in groupby(line, str.isalpha):
        size = len(list(run))
        ends = range(start + max(size + 1, rules.min_word), len(line) + 1)
        patterns = (line[start:end] for end in ends if not line[end : end + 1].isalpha())
        if are_letters and size > 1 and not any(any(words.matching(each)) for each in patterns):
            return False
        start += size
    return True
