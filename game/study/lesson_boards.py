"""The tutorial's boards. English has chosen ones, and any other list makes its own."""

from collections.abc import Iterator
from itertools import islice, permutations
from typing import NamedTuple

from game.dice import Dice
from game.errors import Refused
from game.rules.blocked_words import shows_blocked_word
from game.rules.board import BLANK, Board, Square
from game.rules.empty_squares import finding_empty
from game.rules.fitting import has_proof
from game.rules.presets import SHORT
from game.rules.proof import Proof
from game.text import say
from game.words.languages import ENGLISH
from game.words.letter_counts import counting_letters
from game.words.lexicon import Lexicon
from game.words.vocabulary import common, screening
from game.work import Work

EMPTY = Square(2, 2)  # the one empty square, on the boards for claiming and for ending

_CHOICES = 200  # of the commonest words of a length
_STEMS = 20


class Example(NamedTuple):
    """A board, and a word whose first letter would go on a blank square."""

    board: Board
    proof: Proof


class LessonBoards(NamedTuple):
    """A board for each lesson."""

    writing: Example
    claiming: Board
    challenging: Example
    ending: Board
    classic: Example  # the word stops among letters, and no whole word fits


def making_boards(lexicon: Lexicon) -> Work[LessonBoards]:
    """The same boards for the same list. Raises ValueError if it has too few words."""
    if lexicon.language == ENGLISH:
        return LessonBoards(
            Example(_board("..... .AM.. ..... ....."), Proof("GAME", Square(0, 1), "across")),
            _board("H.USE TAKEN ZQ.XK GIVE."),
            _example("TENT", "ENT", Board.blank(10, 8), Square(3, 5)),
            _board("W.NS OAKS ZQ.X DIVE"),
            _example("TENT", "ENTICE", Board.blank(7, 4), Square(0, 1)),
        )
    words = common((yield from screening(lexicon)), 20)
    rare = "".join((yield from counting_letters(lexicon)))[:5]
    # A word that others are built on is a plain one, and not itself some odd form of a verb.
    short = sorted(_commonest(words, BLANK * 4), key=lambda word: -_count(words, word + BLANK))
    if len(short) < 2:
        raise _too_small()
    first = short[0]
    # The more words share its ending, the sooner a newcomer thinks of one.
    rhyme = max(short[1:_STEMS], key=lambda word: _count(words, BLANK + word[1:]))
    return LessonBoards(
        _example(first, first[1:3], Board.blank(5, 4), Square(0, 1)),
        (yield from _with_one_empty(5, rare, words, lexicon)),
        _example(rhyme, rhyme[1:], Board.blank(6, 4), Square(1, 1)),
        (yield from _with_one_empty(4, rare, words, lexicon)),
        (yield from _stopping_among_letters(words, lexicon)),
    )


def _board(rows: str) -> Board:
    return Board.parse(rows.replace(" ", "\n"))


def _example(word: str, written: str, board: Board, start: Square) -> Example:
    for count, letter in enumerate(written, 1):
        board = board.with_mark(start.step("across", count), letter)
    return Example(board, Proof(word, start, "across"))


def _count(words: Lexicon, pattern: str) -> int:
    shelf = common(words, 10).shelves.get(len(pattern))
    return shelf.matching(pattern).bit_count() if shelf else 0


def _commonest(words: Lexicon, pattern: str) -> list[str]:
    """Some of the commonest matches, from all over the alphabet."""
    if not (shelf := words.shelves.get(len(pattern))):
        return []
    numbers = list(shelf.numbers(shelf.matching(pattern)))
    best = [n for n in numbers if shelf.commonness[n] == shelf.commonness[numbers[0]]]
    return list(map(shelf.word, islice(best, 0, None, len(best) // _CHOICES + 1)))


def _with_one_empty(width: int, rare: str, words: Lexicon, lexicon: Lexicon) -> Work[Board]:
    """Three words, with gaps that are plain to fill, and a gap in a row of rare letters."""
    for board in _drafts(width, rare, words):
        empty = yield from finding_empty(board, lexicon, SHORT.rules)
        if empty == (EMPTY,) and not shows_blocked_word(board, None, lexicon.language):
            return board
    raise _too_small()


def _drafts(width: int, rare: str, words: Lexicon) -> Iterator[Board]:
    choices, dice = _commonest(words, BLANK * width), Dice(words.language)
    for odd in map("".join, permutations(rare, width - 1)) if len(choices) >= 3 else ():
        top, middle, bottom = dice.shuffled(choices)[:3]
        last = bottom[:4].ljust(width, BLANK)
        yield Board((top[0] + BLANK + top[2:], middle, odd[:2] + BLANK + odd[2:], last))


def _stopping_among_letters(words: Lexicon, lexicon: Lexicon) -> Work[Example]:
    for longer in _commonest(words, BLANK * 6):
        for word in _commonest(words, BLANK + longer[:3])[:1]:
            board, proof = example = _example(word, longer, Board.blank(7, 4), Square(0, 1))
            blocked = shows_blocked_word(board, proof.letters, lexicon.language)
            if not (blocked or has_proof(board, proof.start, lexicon, SHORT.rules)):
                return example
        yield
    raise _too_small()


def _too_small() -> Refused:
    return Refused(say("This word list has too few common words."))
