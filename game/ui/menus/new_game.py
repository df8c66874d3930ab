"""The New game dialog."""

from game.screens.new_game.form import NewGame
from game.screens.shell.session import Session
from game.ui.assets import word_languages
from game.ui.kit.form_dialog import FormDialog


def show(session: Session, *, two_players: bool = False) -> None:
    """Open the dialog."""
    FormDialog(NewGame(session, word_languages(), two_players=two_players), "new-game")
