"""The Word lists dialog."""

from game.screens.routes import Go
from game.screens.shell.session import Session
from game.screens.word_lists.lists import WordLists
from game.ui.kit.files import download
from game.ui.kit.form_dialog import FormDialog


def show(session: Session, go: Go) -> None:
    """Open the dialog."""
    FormDialog(WordLists(session, go, download), "word-lists")
