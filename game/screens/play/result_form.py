"""The dialog behind More at the end of a game: Undo and the ways to another game."""

from collections.abc import Callable

from game.screens.forms import Button, Form, Group, Item
from game.screens.routes import ToDialog, ToScreen
from game.screens.scene import Action
from game.screens.wording.narration import result
from game.table.table import Table
from game.text import say


class ResultForm(Form):
    """All about a finished game that the stage leaves out."""

    style = "menu"

    def __init__(self, table: Table, press: Callable[[Action], None], undo: Action) -> None:
        super().__init__()
        self._game = table.game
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
        done = Button("done", say("Done"), self.close, "primary")
        return [self._button(undo), done] if undo else [done]

    def _button(self, action: Action, style: str = "") -> Button:
        press = self.closing(self._press, action)
        return Button(action.label, action.label, press, style, icon=action.icon)
