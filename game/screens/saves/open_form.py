"""The dialog that opens a link or a file, and the one that remarks on what came in."""

from collections.abc import Awaitable, Callable
from functools import partial

from game.screens.forms import Button, Entry, FileButton, Form, Item, Note, PickedFile
from game.screens.routes import Go, ToForm, ToRestore
from game.screens.saves.open_game import Arrival
from game.storage.link.fragment import has_link
from game.text import say


class OpenGame(Form):
    """Takes a pasted link or record, or a file."""

    style, focus = "saves", "pasted"

    def __init__(
        self,
        open_text: Callable[[str], Awaitable[Arrival]],
        open_file: Callable[[PickedFile], Awaitable[Arrival | None]],
        go: Go,
        paste: Callable[[], Awaitable[str]] | None,
    ) -> None:
        """``paste`` reads the clipboard, if the browser allows that."""
        super().__init__()
        self._open_text, self._open_file, self._go, self._paste = open_text, open_file, go, paste
        self._text = ""

    def title(self) -> str:
        return say("Open a link or file")

    def body(self) -> list[Item]:
        label, retype = say("Paste a link, or a game’s record"), partial(setattr, self, "_text")
        items: list[Item] = [
            Entry("pasted", label, self._text, retype, rows=4, entered=self._entered)
        ]
        if paste := self._paste:
            items.append(Button("paste", say("Paste what I copied"), lambda: self._open(paste())))
        return [*items, Note("note", say("Your other games stay as they are."))]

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

    def _open(self, copied: Awaitable[str] | None = None) -> None:
        async def job() -> None:
            if copied:
                self._text = await copied
            self._arrive(await self._open_text(self._text))

        self.run(say("Opening…"), job, uninterruptible=True)

    def _take_file(self, file: PickedFile) -> None:
        async def job() -> None:
            if arrival := await self._open_file(file):
                self._arrive(arrival)
            else:
                self.closing(self._go, ToRestore(file))()

        self.run(say("Opening…"), job, uninterruptible=True)

    def _arrive(self, arrival: Arrival) -> None:
        self.close()
        show_arrival(arrival, self._go)


def show_arrival(arrival: Arrival, go: Go) -> None:
    """Open the greeting or the remarks, if there are any."""
    if arrival.greeting:
        go(ToForm(arrival.greeting))
    elif arrival.remarks:
        go(ToForm(Remarks(arrival)))


class Remarks(Form):
    """What a player should know about moves that were made elsewhere."""

    style = "saves"

    def __init__(self, arrival: Arrival) -> None:
        super().__init__()
        self._arrival = arrival

    def title(self) -> str:
        return say("About these moves")

    def body(self) -> list[Item]:
        remarks = [Note(str(n), remark, "") for n, remark in enumerate(self._arrival.remarks)]
        return [*remarks, Note("note", say("The moves stand. Whether to play on is up to you."))]

    def footer(self) -> list[Item]:
        buttons: list[Item] = [Button("done", say("OK"), self.close, "primary")]
        if self._arrival.other_seat:
            label, take = self._arrival.other_seat
            buttons.insert(0, Button("seat", label, self.closing(take)))
        return buttons
