"""The tutorial's boards in each language. A model chose their words, and tests check them."""

from typing import NamedTuple

from game.rules.board import BLANK, Board, Square
from game.rules.proof import Proof

EMPTY = Square(2, 2)  # the one empty square, on the boards for claiming and for ending
CORNER, AT_STAKE = Square(0, 0), Square(1, 0)  # a letter on the first can empty the second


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


BOARDS = {
    "en": LessonBoards(
        _example("NAME", ".AM.", Board.blank(5, 4), Square(0, 1)),
        _board("H.USE TAKEN ZQ.XK GIVE."),
        _past_neighbours("HOUSE", "QZX"),
        _example("WENT", ".ENT", Board.blank(10, 8), Square(3, 5)),
        _two_letters("SENT", "BENT", "ME"),
        _trap("AWKWARD", 2),
        _board("W.NS EYES ZQ.X DIVE"),
    ),
    "fr": LessonBoards(
        _example("LUNE", ".UN.", Board.blank(5, 4), Square(0, 1)),
        _board("P.RTE TABLE WK.YJ JOUR."),
        _past_neighbours("TABLE", "WKY"),
        _example("JOUR", ".OUR", Board.blank(6, 4), Square(1, 1)),
        _two_letters("MAIN", "BAIN", "DI"),
        _trap("BONJOUR", 2),
        _board("J.UR LUNE WK.Y MAIN"),
    ),
    "es": LessonBoards(
        _example("LUNA", ".UN.", Board.blank(5, 4), Square(0, 1)),
        _board("N.CHE TENGO WK.XY CASA."),
        _past_neighbours("NOCHE", "WKX"),
        _example("CASA", ".ASA", Board.blank(6, 4), Square(1, 1)),
        _two_letters("PATO", "GATO", "OR"),
        _trap("OCTUBRE", 1),
        _board("G.TO LUNA WK.X MESA"),
    ),
    "de": LessonBoards(
        _example("BAUM", ".AU.", Board.blank(5, 4), Square(0, 1)),
        _board("W.GEN TISCH QX.YJ HUND."),
        _past_neighbours("TISCH", "QXY"),
        _example("HAND", ".AND", Board.blank(6, 4), Square(1, 1)),
        _two_letters("HAUS", "MAUS", "LS"),
        _trap("PFLANZE", 1),
        _board("H.US BAUM QX.Y KIND"),
    ),
}
