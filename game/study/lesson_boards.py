"""The tutorial's boards. English has chosen ones, and any other list makes its own."""

from collections.abc import Iterator
from itertools import islice, permutations
from typing import NamedTuple

from game.dice import Dice
from game.errors import Refused
from game.rules.blocked_words import shows_blocked_word
from game.rules.board import BLANK, Board, Square
from game.rules.empty_squares import finding_empty
from game.rules.presets import SHORT
from game.rules.proof import Proof
from game.text import say
from game.words.child_words import for_children
from game.words.languages import ENGLISH
from game.words.letter_counts import counting_letters
from game.words.lexicon import Lexicon
from game.words.vocabulary import removing_blocked, up_to_size
from game.work import Work

EMPTY = Square(2, 2)  # the one empty square, on the boards for claiming and for ending
CORNER, AT_STAKE = Square(0, 0), Square(1, 0)  # a letter on the first can empty the second

_CHOICES = 200  # of the commonest words of a length
_STEMS = 20
_TRAP_LENGTH = 7


class Example(NamedTuple):
    """A board, a blank square, and a word that runs through it."""

    board: Board
    square: Square
    proof: Proof


class TwoLetters(NamedTuple):
    """Two words for the first column. The first letter of one leaves `AT_STAKE` no word."""

    board: Board
    safe: str
    careless: str


class LessonBoards(NamedTuple):
    """A board for each lesson."""

    writing: Example
    claiming: Board
    neighbour: Example  # the word misses the letters next to the square, so it proves nothing
    challenging: Example
    giving_away: TwoLetters
    trap: Example  # once the square has its letter, the next square looks hopeless
    ending: Board


def making_boards(lexicon: Lexicon) -> Work[LessonBoards]:
    """The same boards for the same list. Raises Refused if it has too few words."""
    if lexicon.language == ENGLISH:
        return LessonBoards(
            _example("NAME", ".AM.", Board.blank(5, 4), Square(0, 1)),
            _board("H.USE TAKEN ZQ.XK GIVE."),
            _past_neighbours("HOUSE", "QZX"),
            _example("WENT", ".ENT", Board.blank(10, 8), Square(3, 5)),
            _two_letters("SENT", "BENT", "ME"),
            _trap("AWKWARD", 2),
            _board("W.NS EYES ZQ.X DIVE"),
        )
    words = for_children((yield from removing_blocked(lexicon)))
    rare = "".join((yield from counting_letters(lexicon)))[:5]
    # A word that others are built on is a plain one, and not itself some odd form of a verb.
    short = sorted(_commonest(words, BLANK * 4), key=lambda word: -_count(words, word + BLANK))
    if len(short) < 2:
        raise _too_small()
    first = short[0]
    # The more words share its ending, the sooner a newcomer thinks of one.
    rhyme = max(short[1:_STEMS], key=lambda word: _count(words, BLANK + word[1:]))
    claiming = yield from _with_one_empty(5, rare, words, lexicon)
    return LessonBoards(
        _example(first, f".{first[1:3]}.", Board.blank(5, 4), Square(0, 1)),
        claiming,
        _past_neighbours(claiming.rows[1], rare),
        _example(rhyme, BLANK + rhyme[1:], Board.blank(6, 4), Square(1, 1)),
        (yield from _choosing_two_letters(short, words, lexicon)),
        (yield from _choosing_trap(words, lexicon)),
        (yield from _with_one_empty(4, rare, words, lexicon)),
    )


def _board(rows: str) -> Board:
    return Board.parse(rows.replace(" ", "\n"))


def _example(word: str, written: str, board: Board, start: Square, gap: int = 0) -> Example:
    for count, mark in enumerate(written):
        board = board.with_mark(start.step("across", count), mark)
    return Example(board, start.step("across", gap), Proof(word, start, "across"))


def _past_neighbours(word: str, rare: str) -> Example:
    board = _board(f"..{rare[0]}.. ..... ..{rare[1]}.. ..{rare[2]}..")
    return _example(word, "", board, Square(0, 1), gap=2)


def _two_letters(safe: str, careless: str, tail: str) -> TwoLetters:
    rows = [f"..{tail}", *[f"{letter}###" for letter in safe[1:]]]
    return TwoLetters(Board(tuple(rows)), safe, careless)


def _trap(word: str, place: int) -> Example:
    written = BLANK * place + word[place]
    return _example(word, written, Board.blank(len(word), 4), Square(0, 1), gap=place + 1)


def _matches(words: Lexicon, pattern: str) -> int:
    shelf = words.shelves.get(len(pattern))
    return shelf.matching(pattern).bit_count() if shelf else 0


def _count(words: Lexicon, pattern: str) -> int:
    return _matches(up_to_size(words, 10), pattern)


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


def _choosing_two_letters(short: list[str], words: Lexicon, lexicon: Lexicon) -> Work[TwoLetters]:
    for safe in short:
        for careless in _commonest(words, BLANK + safe[1:]):
            for across in _commonest(words, safe[0] + BLANK * 3):
                if across != safe and not _matches(lexicon, careless[0] + BLANK + across[2:]):
                    return _two_letters(safe, careless, across[2:])
            yield
    raise _too_small()


def _choosing_trap(words: Lexicon, lexicon: Lexicon) -> Work[Example]:
    """The word with the pair of letters that the fewest words have in that place."""
    pairs = []
    for word in _commonest(words, BLANK * _TRAP_LENGTH):
        for place in (1, 2, 3):
            pattern = (BLANK * place + word[place : place + 2]).ljust(_TRAP_LENGTH, BLANK)
            pairs.append((_matches(lexicon, pattern), word, place))
        yield
    if not pairs:
        raise _too_small()
    return _trap(*min(pairs)[1:])


def _too_small() -> Refused:
    return Refused(say("This word list has too few common words."))
