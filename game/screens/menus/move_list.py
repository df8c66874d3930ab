"""The Moves dialog."""

from collections.abc import Iterator

from game.rules.game import Game
from game.rules.state import Seat
from game.screens.forms import Drawing, Form, Item, Note
from game.screens.wording.narration import last_move
from game.text import say


class Moves(Form):
    """Lists the moves of one game."""

    def __init__(self, game: Game, *, hidden: bool = False) -> None:
        super().__init__()
        self._game, self._hidden = game, hidden

    def title(self) -> str:
        return say("Moves")

    def body(self) -> list[Item]:
        if self._hidden:
            return [Note("hidden", say("The moves are hidden while the game is paused."))]
        if self._game.previous is None:
            return [Note("none", say("No moves yet. They will be listed here."))]
        return [Drawing("moves", "moves", self._game)]


def move_rows(game: Game) -> Iterator[tuple[int, Seat, str, str]]:
    """Each move's number, player and text, newest first, with the score if the move changed it."""
    history = game.history
    for number in range(len(history) - 1, 0, -1):
        before, after = history[number - 1 : number + 1]
        score = "{}–{}".format(*after.scores) if after.scores != before.scores else ""
        yield number, before.to_act, last_move(after), score
