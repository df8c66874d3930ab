"""The Print dialog: a blank grid with the rules, for pen and paper."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.game import Game
from game.rules.presets import CLASSIC, FAMILY, SHORT, Preset
from game.screens.forms import Button, Form, Item, Option, pick
from game.text import say
from game.words.lexicon import Lexicon


class Printer(NamedTuple):
    """The browser's printing."""

    load: Callable[[Game | None], None]  # this game's sheet prints in place of the screen
    start: Callable[[], None]


class Printing(Form):
    """Makes the sheet at each choice, since Safari prints only during the tap on Print."""

    style = "printing"

    def __init__(self, printer: Printer) -> None:
        super().__init__()
        self._printer = printer
        self._choose(CLASSIC)

    def title(self) -> str:
        return say("Print")

    def body(self) -> list[Item]:
        names = (SHORT, say("Short")), (CLASSIC, say("Classic")), (FAMILY, say("Family"))
        boards = [
            (preset, Option(name, f"{preset.board.width} × {preset.board.height}"))
            for preset, name in names
        ]
        return [pick("board", say("Board"), boards, self._preset, self._choose, "cards")]

    def footer(self) -> list[Item]:
        return [Button("print", say("Print"), self._printer.start, "primary")]

    def close(self) -> None:
        self._printer.load(None)
        super().close()

    def _choose(self, preset: Preset) -> None:
        game = Game(preset.board, Lexicon.bundled(), preset.rules)
        self._preset = preset
        self._printer.load(game.noting(everyday=preset.everyday))
