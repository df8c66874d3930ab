"""The game of a lesson or a puzzle, which is never saved."""

from dataclasses import replace

from game.rules.board import Board
from game.rules.game import Game
from game.rules.options import Rules
from game.rules.state import Seat
from game.screens.wording.names import PRACTICE
from game.words.lexicon import Lexicon


def practice_game(board: Board, lexicon: Lexicon, rules: Rules, first: Seat = 0) -> Game:
    """A game between the learner, who has seat 0, and the coach."""
    return as_practice(Game(board, lexicon, rules), first)


def as_practice(game: Game, first: Seat = 0) -> Game:
    """A game that has not begun, as a practice game. It keeps the words that it has allowed."""
    copy = Game.start(replace(game.setup, id=PRACTICE, first=first), game.word_list)
    for move in game.moves:
        copy = copy.replay(move)
    return copy
