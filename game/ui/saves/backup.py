"""The Backup dialog."""

from functools import partial

from game.screens.saves.backup import back_up, restore
from game.screens.saves.files import Upload
from game.screens.shell.session import Session
from game.text import say, sentences
from game.ui.assets import speak
from game.ui.browser.persistence import ask_to_persist
from game.ui.kit import files
from game.ui.kit.dom import el
from game.ui.kit.job_dialog import JobDialog


def show(session: Session, file: Upload | None = None) -> None:
    """Open the dialog, and restore a file if one was already chosen."""
    dialog = JobDialog(say("Backup"))

    def take(chosen: Upload) -> None:
        dialog.run(say("Restoring…"), partial(restore, session, chosen, speak))

    def save() -> None:
        ask_to_persist()  # here Firefox's question makes sense
        dialog.run(say("Backing up…"), partial(back_up, session, files.download))

    adds = say("Restoring adds to what is on this device. No game here is lost.")
    dialog.body.append(
        el("p", say("One file holds all your games, word lists, settings and progress.")),
        el("p.note", sentences(adds, say("The file’s settings replace those here."))),
    )
    dialog.footer.append(
        files.picker(dialog, say("Restore"), lambda chosen: take(files.upload(chosen))),
        dialog.button(say("Back up"), save, "primary"),
    )
    dialog.open()
    if file:
        take(file)
