"""Finds the empty squares of a board, and answers other questions about a position."""

from collections.abc import Iterable

from game.rules.board import BLANK, Board, Square
from game.rules.fitting import has_proof
from game.rules.game import Game
from game.rules.moves import Concede, Doubt
from game.rules.options import Rules
from game.words.lexicon import Lexicon
from game.work import Work


def finding_empty(
    board: Board, lexicon: Lexicon, rules: Rules, among: Iterable[Square] | None = None
) -> Work[tuple[Square, ...]]:
    """The empty squares of the board, or those among some of its squares."""
    found = []
    for square in board.squares if among is None else among:
        if board[square] == BLANK:
            if not has_proof(board, square, lexicon, rules):
                found.append(square)
            yield
    return tuple(found)


def in_line(board: Board, square: Square) -> list[Square]:
    """The squares of its row and column: the only ones that a mark on it can empty or free."""
    return [
        other for other in board.squares if square.row == other.row or square.column == other.column
    ]


def doubt_would_lose(game: Game) -> bool:
    """Whether catching a bluff would end the game in defeat: a conceded letter counts as a pass."""
    outcome = game.replay(Doubt()).replay(Concede()).outcome
    return outcome is not None and outcome.winner == 1 - game.to_act
