"""The Settings dialog."""

from game.screens.menus.settings import SettingsForm
from game.screens.shell.session import Session
from game.ui.assets import page_languages, speak
from game.ui.kit.form_dialog import FormDialog


def show(session: Session) -> None:
    """Open the dialog."""
    FormDialog(SettingsForm(session, page_languages(), speak), "settings")
