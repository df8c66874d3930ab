"""The dialog that opens a link or a file."""

from collections.abc import Awaitable, Callable
from functools import partial

from game.screens.forms import Button, Entry, FileButton, Form, Item, Note, PickedFile
from game.screens.routes import Go, Route
from game.screens.saves.open_game import GameOpener
from game.storage.link.fragment import has_link
from game.text import say


class OpenGame(Form):
    """Takes a pasted link or record, or a file."""

    style, focus = "saves", "pasted"

    def __init__(self, opener: GameOpener, go: Go) -> None:
        super().__init__()
        self._opener, self._go = opener, go
        self._text = ""

    def title(self) -> str:
        return say("Open a link or file")

    def body(self) -> list[Item]:
        label, retype = say("Paste a link, or a game’s record"), partial(setattr, self, "_text")
        return [
            Entry("pasted", label, self._text, retype, rows=4, entered=self._entered),
            Note("note", say("Your other games stay as they are.")),
        ]

    def footer(self) -> list[Item]:
        return [
            FileButton("file", say("Choose a file"), self._take_file),
            Button("open", say("Open"), self._open, "primary"),
        ]

    def _entered(self) -> bool:
        """Return opens a link. In a record it begins a new line."""
        if whole := has_link(self._text):
            self._open()
        return whole

    def _open(self) -> None:
        self._take(partial(self._opener.text, self._text))

    def _take_file(self, file: PickedFile) -> None:
        self._take(partial(self._opener.file, file))

    def _take(self, opening: Callable[[], Awaitable[Route | None]]) -> None:
        async def job() -> None:
            then = await opening()
            self.close()
            if then:
                self._go(then)

        self.run(say("Opening…"), job, uninterruptible=True)
