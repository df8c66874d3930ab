"""Finds the squares that look empty, fast enough for the computer to try hundreds of letters.

A letter changes only one row and one column, so the answer for each line is cached.
"""

from functools import lru_cache

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.fitting import end_of_a_word
from game.rules.lines import lines_through, spans
from game.rules.options import Rules
from game.words.lexicon import Lexicon
from game.words.shelf import LetterSet
from game.work import Work

_MEMO_LIMIT = 2000  # keeps memory flat over many games


class Scanner:
    """Says which squares are empty for one set of words, under one set of rules."""

    def __init__(self, words: Lexicon, rules: Rules) -> None:
        self.words = words
        self._rules = rules
        self._gaps = lru_cache(_MEMO_LIMIT)(self._gaps_along)
        self._letters = lru_cache(_MEMO_LIMIT)(self._letters_along)

    def is_empty(self, board: Board, square: Square) -> bool:
        """Whether none of the words fits this blank."""
        return all(index in self._gaps(line) for _, line, index in lines_through(board, square))

    def finding_in_line(self, board: Board, mark: Square) -> Work[list[Square]]:
        """The empty squares that a mark may have caused: all lie in its row or its column."""
        column, row = mark
        suspects = [Square(index, row) for index in self._gaps(board.rows[row])]
        suspects += [Square(column, index) for index in self._gaps(board.columns[column])]
        yield
        empty = []
        for square in suspects:
            if self.is_empty(board, square):
                empty.append(square)
            yield
        return empty

    def finding_empty(self, board: Board) -> Work[list[Square]]:
        """Every empty square, in reading order."""
        suspects = set()
        for row, line in enumerate(board.rows):
            suspects.update([(row, column) for column in self._gaps(line)])
            yield
        for column, line in enumerate(board.columns):
            suspects.update([(row, column) for row in self._gaps(line)])
            yield
        squares = [Square(column, row) for row, column in sorted(suspects)]
        return [square for square in squares if self.is_empty(board, square)]

    def claiming(self, board: Board, empty: list[Square]) -> Work[tuple[Board, int]]:
        """The board and the points after claiming these squares, and all that this empties."""
        points, waiting = 0, list(empty)
        while waiting:
            square = waiting.pop()
            if board[square] == BLANK:
                board = board.with_mark(square, CLAIMED)
                points += 1
                waiting += yield from self.finding_in_line(board, square)
        return board, points

    def letters(self, board: Board, square: Square) -> str:
        """The letters that fit this blank."""
        found = 0
        for _, line, index in lines_through(board, square):
            found |= self._letters(line, index)
        return self.words.spell(found)

    def _letters_along(self, line: str, index: int) -> LetterSet:
        found = 0
        for start, end in spans(line, index, self._rules):
            if shelf := self.words.shelves.get(end - start):
                found |= shelf.letters_at(index - start, shelf.matching(line[start:end]))
        return found

    def _gaps_along(self, line: str) -> tuple[int, ...]:
        """The blanks of a line that no word along it can fill."""
        gaps, index = [], line.find(BLANK)
        while index >= 0:
            end = end_of_a_word(line, index, self.words, self._rules)
            if not end:
                gaps.append(index)
            # A word proves every blank that it covers, but perhaps not its last.
            index = line.find(BLANK, max(index + 1, end - 1))
        return tuple(gaps)
