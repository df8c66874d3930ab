"""The menu: everything that is neither part of a turn nor in the top bar."""

from collections.abc import Callable, Sequence

from game.screens.forms import Button, Form, Group, Item, Toggle
from game.screens.routes import ToDialog, ToScreen
from game.screens.scene import Action
from game.storage.settings import SettingsStore
from game.text import say


class Menu(Form):
    """Tiles that lead elsewhere, the sound, and what the game in progress adds, such as Resign."""

    style = "menu"

    def __init__(
        self,
        settings: SettingsStore,
        press: Callable[[Action], None],
        extras: Sequence[Action],
    ) -> None:
        super().__init__()
        self._settings, self._press, self._extras = settings, press, extras

    def title(self) -> str:
        return say("Menu")

    def body(self) -> list[Item]:
        tiles = [
            Action(say("My games"), ToDialog.MY_GAMES, icon="folder"),
            Action(say("Share this game"), ToDialog.SHARE, icon="share"),
            Action(say("Puzzles"), ToDialog.PUZZLES, icon="puzzle"),
            Action(say("Progress"), ToDialog.PROGRESS, icon="chart"),
            Action(say("Tutorial"), ToScreen.TUTORIAL, icon="hint"),
            Action(say("Word lists"), ToDialog.WORD_LISTS, icon="book"),
            Action(say("Print"), ToDialog.PRINT, icon="print"),
            Action(say("Settings"), ToDialog.SETTINGS, icon="settings"),
        ]
        sound = self._settings.current.sound
        return [
            Group("tiles", "tiles", [self._button(tile, "tile") for tile in tiles]),
            Toggle("sound", say("Sound"), "", sound, lambda on: self._settings.change(sound=on)),
        ]

    def footer(self) -> list[Item]:
        notices = self._button(Action(say("Credits and licences"), ToDialog.CREDITS), "quiet")
        return [notices, *[self._button(action, "danger") for action in self._extras]]

    def _button(self, action: Action, style: str) -> Button:
        press = self.closing(self._press, action)
        return Button(action.label, action.label, press, style, icon=action.icon)
