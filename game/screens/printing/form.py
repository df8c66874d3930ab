"""The Print dialog: a blank grid with the rules, or a puzzle with its answers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.rules.presets import CLASSIC, FAMILY, SHORT
from game.rules.setup import new_id
from game.screens.forms import Button, Drawing, Form, Item, Option, pick
from game.screens.printing.paper import Page, game_pages, puzzle_pages
from game.screens.puzzles.wording import difficulty_cards, puzzle_title
from game.screens.tasks import in_slices
from game.storage.lists.own_lists import OwnLists
from game.study.puzzle_maker import making_puzzle
from game.study.puzzles import Difficulty
from game.text import say


class Printer(NamedTuple):
    """The browser's printing."""

    load: Callable[[list[Page]], None]  # these pages print in place of the screen, if there are any
    start: Callable[[], None]


class Printing(Form):
    """Makes the pages at each choice, since Safari prints only during the tap on Print."""

    style = "printing"

    def __init__(self, lists: OwnLists, words_in: str, printer: Printer) -> None:
        super().__init__()
        self._lists, self._words_in, self._printer = lists, words_in, printer
        self._is_puzzle, self._preset = False, CLASSIC
        self._difficulty: Difficulty = "easy"
        self._pages: list[Page] = []
        self._lay_out()

    def title(self) -> str:
        return say("Print")

    def body(self) -> list[Item]:
        sheets = [
            (False, Option(say("Blank grid"), say("with the rules"))),
            (True, Option(say("Puzzle"), say("answers on page 2"))),
        ]
        choose = partial(self._choose, "_is_puzzle")
        return [
            pick("sheet", say("What to print"), sheets, self._is_puzzle, choose, "cards"),
            self._choice(),
            Drawing("preview", "preview", self._pages[:1]),  # the answers stay a surprise
        ]

    def footer(self) -> list[Item]:
        another: list[Item] = [Button("another", say("Another puzzle"), self._lay_out)]
        start = self._printer.start
        printing = Button("print", say("Print"), start, "primary", disabled=not self._pages)
        return [*(another if self._is_puzzle else ()), printing]

    def close(self) -> None:
        self._printer.load([])
        super().close()

    def _choice(self) -> Item:
        if self._is_puzzle:
            return difficulty_cards(self._difficulty, partial(self._choose, "_difficulty"))
        names = (SHORT, say("Short")), (CLASSIC, say("Classic")), (FAMILY, say("Family"))
        boards = [
            (preset, Option(name, f"{preset.board.width} × {preset.board.height}"))
            for preset, name in names
        ]
        choose = partial(self._choose, "_preset")
        return pick("board", say("Board"), boards, self._preset, choose, "cards")

    def _choose(self, choice: str, value: object) -> None:
        setattr(self, choice, value)
        self._lay_out()

    def _lay_out(self) -> None:
        self.give_up()
        self._show([] if self._is_puzzle else game_pages(self._preset))
        if self._is_puzzle:
            self.run(say("Preparing the pages…"), self._set_puzzle)

    async def _set_puzzle(self) -> None:
        lists, code = self._lists, self._words_in
        lexicon, wide = await lists.bundled(code), await lists.wide(code)
        puzzle = await in_slices(making_puzzle(self._difficulty, new_id(), lexicon, wide))
        self._show(puzzle_pages(puzzle, puzzle_title(self._difficulty), code))

    def _show(self, pages: list[Page]) -> None:
        self._pages = pages
        self._printer.load(pages)
