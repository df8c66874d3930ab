"""A stand-in for a careful adult, to measure the computer against.

It shares no code with the computer: it asks the referee, with a smaller word list. Unless it is
made careless, it overlooks nothing that its words can show.
"""

from bisect import bisect_right
from functools import cache
from random import Random

from game.rules.board import BLANK, Board, Square
from game.rules.fitting import fitting, proving
from game.rules.game import Game
from game.rules.lines import lines_through, spans
from game.rules.moves import Accept, Claim, Move, Pass, Refute, Write
from game.rules.options import Rules
from game.words.lexicon import Lexicon
from game.work import finish

SIZE = 40  # the SCOWL size nearest above 40,000 words


@cache
def common_words(size: int = SIZE) -> Lexicon:
    """The words that the partner knows."""
    return Lexicon.bundled().narrowed(lambda shelf: (1 << bisect_right(shelf.commonness, size)) - 1)


class SparringPartner:
    """Plays one game, without bluffing."""

    def __init__(self, seed: int, size: int = SIZE, care: int = 100) -> None:
        """``care`` is the percentage of squares that it looks at, each time that it looks."""
        self._random = Random(seed)
        self._words = common_words(size)
        self._care = care

    def choose(self, game: Game) -> Move:
        """Refute if it can, claim what it trusts, then write a safe letter or pass."""
        board, rules = game.board, game.rules
        if game.pending:
            square = game.pending.square
            proof = finish(proving(board.with_mark(square, BLANK), square, self._words, rules))
            return Refute(proof) if proof else Accept()
        empty = self._empty(board, board.blanks(), rules)
        wary = _was_refuted(game)
        for square in empty:
            # Once refuted, it claims only where there is no room for a word that it does not know.
            if not wary or _has_no_room(board, square, rules):
                return Claim(square)
        return self._safe_letter(board, empty, rules) or Pass()

    def _empty(self, board: Board, blanks: list[Square], rules: Rules) -> list[Square]:
        if self._care < 100:
            blanks = [square for square in blanks if self._random.randrange(100) < self._care]
        return [square for square in blanks if not fitting(board, square, self._words, rules)]

    def _safe_letter(self, board: Board, empty: list[Square], rules: Rules) -> Write | None:
        """Any letter after which it sees no new empty square."""
        blanks = [square for square in board.blanks() if square not in empty]
        for square in self._random.sample(blanks, len(blanks)):
            at_risk = [
                other
                for other in blanks
                if (other.row == square.row) != (other.column == square.column)
            ]
            letters = self._words.spell(fitting(board, square, self._words, rules))
            for letter in self._random.sample(letters, len(letters)):
                if not self._empty(board.with_mark(square, letter), at_risk, rules):
                    return Write(square, letter)
        return None


def _was_refuted(game: Game) -> bool:
    # A refutation leaves the challenger to act.
    return any(
        isinstance(moment.last_move, Refute) and moment.to_act != game.to_act
        for moment in game.history
    )


def _has_no_room(board: Board, square: Square, rules: Rules) -> bool:
    return not any(
        any(spans(line, index, rules)) for _, line, index in lines_through(board, square)
    )
