"""Deals the letters that a game starts with: the beginnings of common words."""

from itertools import groupby

from game.dice import Dice
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK, DIRECTIONS, Board, Square
from game.rules.counting_words import everyday_words
from game.rules.empty_squares import in_line
from game.rules.errors import expect
from game.rules.fitting import letters_by_stretch
from game.rules.options import Rules
from game.words.lexicon import Lexicon
from game.words.vocabulary import COMMON, removing_blocked, up_to_size
from game.work import Work, finish

_FILLED = 22  # percent of the squares. With more, a Sprint is over too soon
_TRIES = 250  # in each round, and one more for each square
# Each round has the sizes of beginning to deal, and how many different letters every blank must
# still take. Three leave the first player no trap. Only a short list needs the later rounds.
_ROUNDS = (((2, 3, 3, 4), 3), ((2, 3, 3, 4), 1), ((1,), 1))
_LONGEST = 8  # letters in a word that it begins, unless the list has only longer ones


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
    board = Board.blank(width, height)
    expect(lexicon, Lexicon, "lexicon")
    expect(rules, Rules, "rules")
    if not isinstance(seed, int | str):
        raise TypeError(f"seed must be an int or a str, not {type(seed).__name__}")
    offerable = yield from removing_blocked(lexicon)
    ranked = everyday_words(offerable) is not offerable
    words = up_to_size(offerable, COMMON) if ranked else offerable
    dice = Dice(f"deal {seed}")
    for sizes, choices in _ROUNDS:
        for _ in range(_TRIES + width * height):
            if 100 * str(board).count(BLANK) <= (100 - _FILLED) * width * height:
                return board
            letters = _beginning(board, words, rules, dice, dice.pick(sizes))
            board = (yield from _adding(board, letters, words, rules, choices)) or board
            yield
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
    board: Board, letters: dict[Square, str], words: Lexicon, rules: Rules, choices: int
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
    for square in dict.fromkeys(other for mark in new for other in in_line(board, mark)):
        if board[square] == BLANK and not _takes(choices, board, square, words, rules):
            return None
        yield
    return board


def _takes(choices: int, board: Board, square: Square, words: Lexicon, rules: Rules) -> bool:
    """Whether at least so many different letters fit a blank."""
    found = 0
    for letters in letters_by_stretch(board, square, words, rules):
        found |= letters
        if found.bit_count() >= choices:
            return True
    return False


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
