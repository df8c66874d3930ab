"""A move in the making."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.board import BLANK, Square
from game.rules.game import Game
from game.rules.moves import Proving
from game.rules.proof import Proof
from game.screens.question import Question
from game.screens.scene import Moment
from game.screens.stage.word_entry import WordEntry
from game.table.seats import Request

if TYPE_CHECKING:
    from game.screens.play.story import Story
    from game.study.hints import Hint


class Draft:
    """What a player has done toward the next move. Any move starts a fresh one."""

    def __init__(self, game: Game) -> None:
        self.game, self.state = game, game.state
        self.selected: Square | None = None
        self.begun = False  # the player has chosen a square, and so has heard the last move
        self.entry: WordEntry | None = None
        self.looking_up = ""  # the typed word, while it waits for the wide list
        self.question: Question | None = None
        self.requests: dict[Request, Question] = {}  # each is put as one question throughout
        self.refusal = ""  # why something was not done
        self.hints: tuple[Hint, ...] = ()
        self.hints_shown = 0
        self.ideas: list[Proof] = []
        self.idea: Proof | None = None  # the one in pencil
        self.noted: list[Proof] | None = None  # `own_words`, once a scene has needed them

        # What is left of the move before, until the player turns to the next.
        self.pencil = _standing_proof(game)
        self.in_mind: Proof | None = None  # what the computer was thinking of
        self.undone = ""  # what an undo took back, if that led here
        self.moment: Moment | None = None
        self.story: Story | None = None  # of a finished game

    @property
    def hint(self) -> Hint | None:
        """The help that shows now."""
        return self.hints[self.hints_shown - 1] if self.hints_shown else None


def computer_proof(game: Game) -> Game | None:
    """The game after the computer's proof, if it went straight on to its own turn."""
    before = game.previous
    if before and before.previous and isinstance(before.last_move, Proving):
        seat = before.previous.to_act
        if seat == before.to_act and game.setup.players[seat].level and not game.pending:
            return before
    return None


def _standing_proof(game: Game) -> Proof | None:
    move = (computer_proof(game) or game).last_move
    if not isinstance(move, Proving):
        return None
    laid = move.proof.letters.items()
    return move.proof if all(game.board[at] in (BLANK, letter) for at, letter in laid) else None
