"""The dialog that shares a daily puzzle's result. It needs neither clipboard nor share sheet."""

from collections.abc import Awaitable

from pyscript import window

from game.text import say
from game.ui.kit.clipboard import can_send, copying, sending
from game.ui.kit.dom import el
from game.ui.kit.forms import field
from game.ui.kit.job_dialog import JobDialog


def show(result: str) -> None:
    """Show the result, with the site's address if it has one."""
    place, dialog = window.location, JobDialog(say("Share result"))
    text = f"{result}\n{place.origin}{place.pathname}" if place.protocol != "file:" else result
    box = el("textarea", text, readonly=True, rows=6)
    dialog.body.append(field(say("Your result"), box))

    def report(job: Awaitable[str | None]) -> None:
        dialog.run("", lambda: job)

    if can_send():
        dialog.footer.append(dialog.button(say("Send with…"), lambda: report(sending(text))))
    copy = dialog.button(
        say("Copy"), lambda: report(copying(box, say("Result copied."))), "primary"
    )
    dialog.footer.append(copy)
    dialog.open(copy)
