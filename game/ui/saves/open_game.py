"""The dialog that opens a link or a file, and the one that remarks on what came in."""

from __future__ import annotations

from collections.abc import Awaitable
from functools import partial
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window

from game.errors import Unavailable
from game.screens.saves import open_game as opening
from game.screens.saves.files import Upload
from game.screens.shell.session import Session
from game.storage.link.fragment import has_link
from game.text import say
from game.ui.kit import files
from game.ui.kit.dialog import Dialog, open_dialogs
from game.ui.kit.dom import el
from game.ui.kit.forms import field
from game.ui.kit.job_dialog import JobDialog
from game.ui.saves import backup

if TYPE_CHECKING:
    from js import File, KeyboardEvent


def show(session: Session) -> None:
    """Open the dialog."""
    dialog = JobDialog(say("Open a link or file"))
    pasted = el("textarea", class_="link", rows=4, autocapitalize="off", spellcheck="false")
    run = partial(dialog.run, say("Opening…"))

    async def open_pasted() -> None:
        _arrive(await opening.open_text(session, pasted.value))

    async def open_file(file: Upload) -> None:
        if arrival := await opening.open_file(session, file):
            _arrive(arrival)
        else:
            dialog.close()
            backup.show(session, file)

    async def open_copied(reading: Awaitable[str]) -> None:
        try:
            pasted.value = await reading
        except JsException:
            raise Unavailable(
                say("The browser would not paste. Paste in the box instead.")
            ) from None
        await open_pasted()

    def paste() -> None:
        reading = window.navigator.clipboard.readText()  # within the tap, for Safari
        run(partial(open_copied, reading))

    def chosen(file: File) -> None:
        run(partial(open_file, files.upload(file)))

    def key_pressed(event: KeyboardEvent) -> None:
        if event.key == "Enter" and has_link(pasted.value):
            event.preventDefault()
            run(open_pasted)

    dialog.on(pasted, "keydown", key_pressed)
    can_paste = hasattr(getattr(window.navigator, "clipboard", None), "readText")
    dialog.body.append(
        field(say("Paste a link, or a game’s record"), pasted),
        *([dialog.button(say("Paste what I copied"), paste)] if can_paste else []),
        el("p.note", say("Your other games stay as they are.")),
    )
    dialog.footer.append(
        files.picker(dialog, say("Choose a file"), chosen),
        dialog.button(say("Open"), partial(run, open_pasted), "primary"),
    )
    dialog.open(pasted)


async def open_address(session: Session) -> None:
    """Open the link that the page was given."""
    location, history, fragment = window.location, window.history, window.location.hash

    def clear() -> None:
        if location.hash == fragment:
            history.replaceState(history.state, "", location.href.partition("#")[0])

    if arrival := await opening.open_address(session, fragment, clear):
        _arrive(arrival)


def _arrive(arrival: opening.Arrival) -> None:
    while open_dialogs:
        open_dialogs[-1].close()
    if arrival.remarks:
        remarks = el("ul.remarks", *[el("li", remark) for remark in arrival.remarks])
        note = el("p.note", say("The moves stand. Whether to play on is up to you."))
        dialog = Dialog(say("About these moves"), "saves", remarks, note)
        if arrival.other_seat:
            label, take = arrival.other_seat
            dialog.footer.append(dialog.button(label, dialog.closing(take)))
        dialog.footer.append(dialog.button(say("OK"), dialog.close, "primary"))
        dialog.open()
