"""Puzzles, and how an attempt at one stands. `setter` makes them."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from game.rules.board import Board, Square
from game.rules.errors import IllegalMove
from game.rules.game import Game
from game.rules.moves import Refute
from game.rules.options import DEFAULT_RULES
from game.rules.proof import Proof
from game.rules.referee import proofs_with
from game.rules.setup import Player, Setup
from game.rules.state import Seat
from game.words.lexicon import Lexicon

Kind: TypeAlias = Literal["find", "refute"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
KINDS: tuple[Kind, ...] = ("find", "refute")
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
SIDES: dict[Difficulty, int] = {"easy": 5, "medium": 6, "hard": 7}

MAX_SLIPS = 3  # with more, claiming every square in turn would solve an easy puzzle

# A single initial would read as one more letter of the grid.
_PLAYERS = (Player("You", "You"), Player("Coach", "Co"))


class Puzzle(NamedTuple):
    """A board under the default rules, with its answers."""

    kind: Kind
    difficulty: Difficulty
    seed: str
    board: Board
    empty: tuple[Square, ...]  # empty under the full word list
    proofs: dict[Square, Proof]  # a common word for every other blank square
    claimed: Square | None  # the square to refute, which is blank on the board


class Search(NamedTuple):
    """An attempt to find every empty square of a puzzle."""

    puzzle: Puzzle
    claims: tuple[Square, ...] = ()

    def claiming(self, square: Square) -> Search:
        """The attempt after a claim. One that is late, repeated or on no blank changes nothing."""
        if self.over or square in self.claims or square not in self.puzzle.board.blanks():
            return self
        return self._replace(claims=(*self.claims, square))

    @property
    def found(self) -> list[Square]:
        """The right claims."""
        return [square for square in self.claims if square in self.puzzle.empty]

    @property
    def slips(self) -> list[Square]:
        """The wrong claims."""
        return [square for square in self.claims if square not in self.puzzle.empty]

    @property
    def solved(self) -> bool:
        """Whether every empty square is found."""
        return len(self.found) == len(self.puzzle.empty)

    @property
    def over(self) -> bool:
        """Whether the puzzle is solved, or lost by too many slips."""
        return self.solved or len(self.slips) >= MAX_SLIPS


def practice_game(board: Board, first: Seat = 0) -> Game:
    """A game for a puzzle or a lesson, which is never saved. The learner has seat 0."""
    lexicon = Lexicon.bundled()
    setup = Setup("practice", board, DEFAULT_RULES, lexicon.identity, _PLAYERS, first)
    return Game.start(setup, lexicon)


def refuted(game: Game, square: Square, word: str) -> tuple[Game, Proof]:
    """The game after a word refutes the claim. Raises IllegalMove, which says why it does not."""
    if not word:
        raise IllegalMove("Type a word first")
    proof = proofs_with(word, game.board, square, game.lexicon, game.rules)[0]
    return game.play(Refute(proof)), proof
