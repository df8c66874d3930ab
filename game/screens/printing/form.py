"""What the Print dialog offers, and the pages for what is chosen."""

import asyncio

from game.changes import Changes
from game.errors import PlayerError
from game.rules.presets import CLASSIC, FAMILY, PRESETS, SHORT
from game.rules.setup import new_id
from game.screens.printing.paper import Page, game_pages, puzzle_pages
from game.screens.puzzles.choices import Option
from game.screens.routes import ToPractice
from game.screens.shell.session import Session
from game.screens.tasks import in_slices, spawn
from game.text import say


def sheets() -> list[Option]:
    """What can be printed."""
    return [
        ("grid", say("Blank grid"), say("with the rules")),
        ("puzzle", say("Puzzle"), say("answers on page 2")),
    ]


def boards() -> list[Option]:
    """The presets, for a blank grid."""
    names = say("Short"), say("Classic"), say("Family")
    return [
        (preset.key, name, f"{preset.board.width} × {preset.board.height}")
        for preset, name in zip((SHORT, CLASSIC, FAMILY), names, strict=True)
    ]


class Printing:
    """The pages, or why there are none yet."""

    def __init__(self, session: Session) -> None:
        self._session, self.changes = session, Changes()
        self._laying_out: asyncio.Task[None] | None = None
        self.pages: list[Page] = []
        self.status = ""

    def choose(self, what: ToPractice | str) -> None:
        """Lay out a new puzzle, or the blank grid of the preset with this key."""
        self.leave()
        self._show([], say("Preparing the pages…"))
        self._laying_out = spawn(self._lay_out(what))

    def leave(self) -> None:
        """Stop any work."""
        if self._laying_out:
            self._laying_out.cancel()

    async def _lay_out(self, what: ToPractice | str) -> None:
        if isinstance(what, str):
            self._show(game_pages(next(preset for preset in PRESETS if preset.key == what)))
            return
        from game.study.puzzle_maker import setting

        try:
            lexicon = await self._session.lists.bundled(self._session.settings.words_in)
            puzzle = await in_slices(setting(*what, new_id(), lexicon))
            self._show(puzzle_pages(puzzle, lexicon.language))
        except PlayerError as error:
            self._show([], str(error))

    def _show(self, pages: list[Page], status: str = "") -> None:
        self.pages, self.status = pages, status
        self.changes.announce()
