"""The dialog behind More at the end of a game: Undo and the ways to another game."""

from collections.abc import Callable

from game.players.levels import level_name
from game.rules.game import Game
from game.rules.setup import LEVELS
from game.screens.forms import Button, Form, Group, Item
from game.screens.routes import ToDialog, ToLevel, ToScreen
from game.screens.scene import Action
from game.screens.wording.narration import result
from game.table.table import Table
from game.text import say


class ResultForm(Form):
    """All about a finished game that the stage leaves out."""

    style = "menu"

    def __init__(self, table: Table, press: Callable[[Action], None], undo: Action) -> None:
        super().__init__()
        self._game, self._watched = table.game, table.watched
        self._press, self._undo = press, undo

    def title(self) -> str:
        return result(self._game)[0]

    def body(self) -> list[Item]:
        ways = [
            Action(say("Two players"), ToDialog.TWO_PLAYERS, icon="people"),
            Action(say("Play the computer"), ToScreen.COMPUTER_GAME, icon="computer"),
            Action(say("Learn to play"), ToScreen.TUTORIAL, icon="book"),
            Action(say("Daily puzzle"), ToScreen.DAILY, icon="calendar"),
        ]
        return [Group("ways", "tiles", [self._button(way, "tile") for way in ways])]

    def footer(self) -> list[Item]:
        undo = None if self._undo.disabled else self._undo._replace(icon="")
        step_up = None if self._watched else _next_level(self._game)
        done = Button("done", say("Done"), self.close, "primary")
        return [*[self._button(action) for action in (undo, step_up) if action], done]

    def _button(self, action: Action, style: str = "") -> Button:
        press = self.closing(self._press, action)
        return Button(action.label, action.label, press, style, icon=action.icon)


def _next_level(game: Game) -> Action | None:
    """The step up, after a win against a named level."""
    if not game.outcome or game.outcome.winner is None:
        return None
    loser = game.setup.players[1 - game.outcome.winner]
    if not loser.level or loser.matched or loser.level >= LEVELS[-1]:
        return None
    level = int(loser.level) + 1
    return Action(say("Next level: {level}", level=level_name(level)), ToLevel(level))
