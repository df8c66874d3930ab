"""A move in the making."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from game.rules.board import BLANK, Square
from game.rules.game import Game
from game.rules.proof import Proof
from game.screens.scene import Action

if TYPE_CHECKING:
    from game.study.hints import Hint


class Question(NamedTuple):
    """A word is wanted that puts a letter, or this letter, on a square."""

    square: Square
    letter: str = BLANK


class Draft:
    """What a player has done toward the next move. Any move starts a fresh one."""

    def __init__(self, game: Game) -> None:
        self.state = game.state
        self.selected: Square | None = None
        self.question: Question | None = None
        self.choices: dict[str, Proof] = {}  # the typed word's places, by the letter they give
        self.undone = False  # an undo led here, not a move
        self.refusal = ""
        self.offer: Action | None = None
        self.hints: tuple[Hint, ...] = ()
        self.hints_shown = 0

    def refuse(self, why: str = "", offer: Action | None = None) -> None:
        """Show why something was not done, or clear that."""
        self.refusal, self.offer = why, offer
