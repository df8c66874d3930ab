"""How hard a puzzle is, and the Find and Refute kinds: own mistakes, and older releases' days."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from game.rules.board import CLAIMED, Board, Square
from game.rules.fitting import has_proof
from game.rules.options import DEFAULT_RULES, Rules
from game.rules.proof import Proof
from game.words.lexicon import Lexicon

if TYPE_CHECKING:
    from datetime import date

Kind: TypeAlias = Literal["find", "refute"]
Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
_WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")

MAX_SLIPS = 3  # with more, claiming every square in turn would solve an easy puzzle


def difficulty_on(day: date) -> Difficulty:
    """The week starts easy and ends hard."""
    return _WEEK[day.weekday()]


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
    """An attempt to find the empty squares of a puzzle."""

    puzzle: Puzzle
    lexicon: Lexicon
    claims: tuple[Square, ...] = ()
    found: tuple[Square, ...] = ()  # the right claims

    def with_claim(self, square: Square) -> Search:
        """The attempt after a claim. One that is late, repeated or on no blank changes nothing."""
        board = self.puzzle.board
        if self.over or square in self.claims or square not in board.blanks():
            return self
        for wall in self.found:
            board = board.with_mark(wall, CLAIMED)
        # A position from a real game may have more empty squares than were missed. Any will do.
        right = square in self.puzzle.empty or (
            square in self.puzzle.spare
            and not has_proof(board, square, self.lexicon, self.puzzle.rules)
        )
        found = (*self.found, square) if right else self.found
        return self._replace(claims=(*self.claims, square), found=found)

    @property
    def slips(self) -> list[Square]:
        """The wrong claims."""
        fair = {*self.puzzle.empty, *self.puzzle.spare}
        return [square for square in self.claims if square not in fair]

    @property
    def solved(self) -> bool:
        """Whether as many empty squares are found as were asked for."""
        return len(self.found) == len(self.puzzle.empty)

    @property
    def over(self) -> bool:
        """Whether the puzzle is solved, or lost by too many slips."""
        return self.solved or len(self.slips) >= MAX_SLIPS
