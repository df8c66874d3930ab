"""The menu: everything that is neither part of a turn, nor in the top bar, nor on Home."""

from collections.abc import Callable, Sequence

from game.screens.forms import Button, Form, Group, Item
from game.screens.routes import ToDialog, ToScreen
from game.screens.scene import Action
from game.text import say


class Menu(Form):
    """Tiles that lead elsewhere, and what the game in progress adds, such as Resign."""

    style = "menu"

    def __init__(
        self, press: Callable[[Action], None], extras: Sequence[Action], shares: bool
    ) -> None:
        super().__init__()
        self._press, self._extras, self._shares = press, extras, shares

    def title(self) -> str:
        return say("Menu")

    def body(self) -> list[Item]:
        tiles = [
            Action(say("My games"), ToDialog.MY_GAMES, icon="folder"),
            Action(say("Share this game"), ToDialog.SHARE, icon="share"),
            Action(say("Puzzles"), ToDialog.PUZZLES, icon="puzzle"),
            Action(say("Progress"), ToDialog.PROGRESS, icon="chart"),
            Action(say("Tutorial"), ToScreen.TUTORIAL, icon="book"),
            Action(say("Settings"), ToDialog.SETTINGS, icon="settings"),
        ]
        tiles = [tile for tile in tiles if self._shares or tile.does is not ToDialog.SHARE]
        return [Group("tiles", "tiles", [self._button(tile, "tile") for tile in tiles])]

    def footer(self) -> list[Item]:
        notices = self._button(Action(say("Credits and licences"), ToDialog.CREDITS), "quiet")
        return [notices, *[self._button(action, "danger") for action in self._extras]]

    def _button(self, action: Action, style: str) -> Button:
        press = self.closing(self._press, action)
        return Button(action.label, action.label, press, style, icon=action.icon)
