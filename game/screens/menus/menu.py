"""The menu: everything that is not part of a turn."""

from game.screens.routes import ToDialog, ToScreen
from game.screens.scene import Action
from game.text import say, say_in


def groups() -> dict[str, list[Action]]:
    """The tiles under each heading."""
    return {
        say_in("menu heading", "Play"): [
            Action(say("New game"), ToDialog.NEW_GAME, icon="plus"),
            Action(say("My games"), ToDialog.MY_GAMES, icon="folder"),
            Action(say("Share this game"), ToDialog.SHARE, icon="share"),
        ],
        say_in("menu heading", "Learn"): [
            Action(say("Puzzles"), ToDialog.PUZZLES, icon="puzzle"),
            Action(say("Progress"), ToDialog.PROGRESS, icon="chart"),
            Action(say("Tutorial"), ToScreen.TUTORIAL, icon="hint"),
            Action(say("How to play"), ToDialog.HOW_TO_PLAY, icon="help"),
        ],
        say_in("menu heading", "More"): [
            Action(say("Word lists"), ToDialog.WORD_LISTS, icon="book"),
            Action(say("Print"), ToDialog.PRINT, icon="print"),
            Action(say("Settings"), ToDialog.SETTINGS, icon="settings"),
        ],
    }
