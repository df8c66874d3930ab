"""The Puzzles dialog: the daily one, or practice of a chosen kind and difficulty."""

from game.study.puzzles import Difficulty, Kind
from game.ui.app import App
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el
from game.ui.learning import daily_card
from game.ui.learning.preparing import soon
from game.ui.learning.puzzle_choice import PuzzleChoice


def show(app: App, kind: Kind = "find", difficulty: Difficulty = "easy") -> None:
    """Open the dialog."""
    soon(lambda: _open(app, kind, difficulty))


def _open(app: App, kind: Kind, difficulty: Difficulty) -> None:
    dialog, choice = Dialog("Puzzles", "puzzles"), PuzzleChoice(kind, difficulty)
    card, play = daily_card.card(app, dialog)
    dialog.body.append(card, el("h3", "Practice"), *choice.nodes)
    start = dialog.closing(lambda: app.open("learning.practice", *choice.value))
    dialog.footer.append(dialog.button("Start practice", start))
    dialog.open(play)
