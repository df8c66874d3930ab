"""The rows of the Moves dialog."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.game import Game
from game.rules.state import Seat
from game.screens.wording.narration import last_move


class MoveRow(NamedTuple):
    """A move, and the score if the move changed it."""

    number: int
    seat: Seat
    text: str
    score: str


def move_rows(game: Game) -> Iterator[MoveRow]:
    """The moves of a game, newest first."""
    history = game.history
    for number in range(len(history) - 1, 0, -1):
        before, after = history[number - 1 : number + 1]
        score = "{}–{}".format(*after.scores) if after.scores != before.scores else ""
        yield MoveRow(number, before.to_act, last_move(after), score)
