"""The game of a lesson or a puzzle, which is never saved."""

from game.rules.board import Board
from game.rules.game import Game
from game.rules.options import Rules
from game.rules.setup import Setup
from game.rules.state import Seat
from game.screens.names import PRACTICE
from game.words.lexicon import Lexicon


def practice_game(board: Board, lexicon: Lexicon, rules: Rules, first: Seat = 0) -> Game:
    """A game between the learner, who has seat 0, and the coach."""
    return Game.start(Setup(PRACTICE, board, rules, lexicon.identity, first=first), lexicon)
