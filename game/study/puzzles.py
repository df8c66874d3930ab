"""Puzzles, and how an attempt at one stands. `puzzle_maker` makes them."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from game.rules.board import Board, Square
from game.rules.options import DEFAULT_RULES, Rules
from game.rules.proof import Proof

Kind: TypeAlias = Literal["find", "refute"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
KINDS: tuple[Kind, ...] = ("find", "refute")
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
SIDES: dict[Difficulty, int] = {"easy": 5, "medium": 6, "hard": 7}

MAX_SLIPS = 3  # with more, claiming every square in turn would solve an easy puzzle


class Puzzle(NamedTuple):
    """A board with its answers."""

    kind: Kind
    difficulty: Difficulty
    seed: str
    board: Board
    empty: tuple[Square, ...]  # empty under the full word list
    proofs: dict[Square, Proof]  # a common word for every other blank square
    claimed: Square | None  # the square to refute, which is blank on the board
    rules: Rules = DEFAULT_RULES
    spare: frozenset[Square] = frozenset()  # from a real game: other blanks with no common word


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
        fair = {*self.puzzle.empty, *self.puzzle.spare}
        return [square for square in self.claims if square not in fair]

    @property
    def solved(self) -> bool:
        """Whether every empty square is found."""
        return len(self.found) == len(self.puzzle.empty)

    @property
    def over(self) -> bool:
        """Whether the puzzle is solved, or lost by too many slips."""
        return self.solved or len(self.slips) >= MAX_SLIPS
