"""A puzzle: a board, its rules and some open squares, each of which is filled or claimed."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from game.rules.board import CLAIMED, Board, Square
from game.rules.errors import IllegalMove
from game.rules.options import Rules
from game.rules.proof import Proof, placements

RIGHT_CLAIM = 8  # points: as many as the longest word on a Short board

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")

# How a square stands. "above", "par" and "below" compare its points with its best word's.
Grade: TypeAlias = Literal["above", "par", "below", "lost", "open"]


class Puzzle(NamedTuple):
    """A puzzle and the answers given so far. An answer is a word or `CLAIMED`."""

    board: Board
    rules: Rules
    best: Mapping[Square, str]  # for each open square, the answer that scores its par
    answers: Mapping[Square, str] = {}
    finished: bool = False

    def takes(self, square: Square) -> bool:
        """Whether the square can still be answered. A claim is final, and a word is not."""
        return square in self.best and not self.finished and self.answers.get(square) != CLAIMED

    def with_answer(self, square: Square, answer: str) -> Puzzle:
        """The puzzle after a claim or a word that fits. Only a longer word replaces a word."""
        if not self.takes(square) or len(answer) <= len(self.answers.get(square, "")):
            return self
        return self._replace(answers={**self.answers, square: answer})

    def merged_with(self, other: Puzzle) -> Puzzle:
        """This attempt, and then whatever another attempt at the same puzzle adds to it."""
        joint = self
        for square, answer in other.answers.items():
            joint = joint.with_answer(square, answer)
        return joint.made_final() if other.finished else joint

    def made_final(self) -> Puzzle:
        """The puzzle with its answers made final, if every square has one."""
        return self._replace(finished=self.settled)

    @property
    def settled(self) -> bool:
        """Whether every open square has an answer."""
        return self.answers.keys() == self.best.keys()

    @property
    def score(self) -> int:
        """The points of all the answers."""
        return sum(map(self.points, self.best))

    @property
    def par(self) -> int:
        """The best score that everyday words can make."""
        return sum(map(worth, self.best.values()))

    def points(self, square: Square) -> int:
        """What an open square's answer scores."""
        answer = self.answers.get(square, "")
        if self.best[square] == CLAIMED:  # a wide word may fit, and is no worse than the claim
            return max(worth(answer), RIGHT_CLAIM) if answer else 0
        return 0 if answer == CLAIMED else worth(answer)

    def grade(self, square: Square) -> Grade:
        """How an open square's answer compares with the best."""
        points, par = self.points(square), worth(self.best[square])
        if not points:
            return "lost" if square in self.answers else "open"
        return "above" if points > par else "par" if points == par else "below"

    def proof(self, square: Square, word: str) -> Proof:
        """Where a word for the square lies. Raises IllegalMove if it has no place."""
        if found := placements(word, self.board, square, self.rules):
            return found[0]
        raise IllegalMove(f"{word} has no place on {square}")


def worth(answer: str) -> int:
    """The points for a word or for a right claim."""
    return RIGHT_CLAIM if answer == CLAIMED else len(answer)
