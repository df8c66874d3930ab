"""The Print dialog: a blank grid with the rules, or a puzzle with its answers."""

import asyncio

from pyscript import document, window

from game.rules.presets import CLASSIC, PRESETS
from game.screens.tasks import in_slices, spawn
from game.ui.app import App
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import Node, el
from game.ui.kit.forms import Choice
from game.ui.learning.paper import game_pages, puzzle_pages
from game.ui.learning.puzzle_choice import PuzzleChoice, setting_any

_SHEETS = [("grid", "Blank grid", "with the rules"), ("puzzle", "Puzzle", "answers on page 2")]
_BOARDS = [(name, name, f"{board.width} × {board.height}") for name, board, _ in PRESETS]


def show(app: App) -> None:
    """Open the dialog."""
    PrintDialog().open()


class PrintDialog(Dialog):
    """The pages stand ready before Print is tapped, since Safari prints only during the tap."""

    def __init__(self) -> None:
        super().__init__("Print", "printing")
        self._sheet = Choice("What to print", _SHEETS, "grid")
        self._board, self._puzzle = Choice("Board", _BOARDS, CLASSIC.name), PuzzleChoice()
        self._preview = el("div.preview", role="img", aria_label="Preview")
        self._paper = el("div", id="paper")
        self._setting: asyncio.Task[None] | None = None
        self._another = self.button("Another puzzle", self._update)
        self._print = self.button("Print", window.print, "primary")
        self.body.append(self._sheet.node, self._board.node, *self._puzzle.nodes, self._preview)
        self.footer.append(self._another, self._print)
        self.on(self.body, "change", lambda _: self._update())
        document.body.append(self._paper)
        document.documentElement.classList.add("printing")  # now the paper is all that prints
        self._update()

    def release(self) -> None:
        super().release()
        self._paper.remove()
        document.documentElement.classList.remove("printing")

    def _update(self) -> None:
        if self._setting:
            self._setting.cancel()
        puzzle = self._sheet.value == "puzzle"
        self._board.node.hidden = puzzle
        for node in (*self._puzzle.nodes, self._another):
            node.hidden = not puzzle
        self._print.disabled = True
        self._setting = spawn(self._lay_out(puzzle=puzzle))

    async def _lay_out(self, *, puzzle: bool) -> None:
        pages: list[Node]
        if puzzle:
            pages = puzzle_pages(await in_slices(setting_any(*self._puzzle.value)))
        else:
            pages = game_pages(next(own for own in PRESETS if own.name == self._board.value))
        self._paper.replaceChildren(*pages)
        self._preview.replaceChildren(pages[0].cloneNode(True))  # the answers stay a surprise
        self._print.disabled = False
