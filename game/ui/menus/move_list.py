"""The Moves dialog."""

from game.rules.game import Game
from game.screens.narration import last_move
from game.screens.tasks import in_slices, spawn
from game.ui.app import App
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import Node, el
from game.ui.stage.sentence import sentence_nodes
from game.work import Work


def show(app: App) -> None:
    """List the moves of the game on the stage, newest first."""
    game, dialog = app.scene.game, Dialog("Moves")
    if game.previous is None:
        dialog.body.append(el("p.note", "No moves yet. They will be listed here."))
    else:
        history = game.history
        moves = el("ol.moves", reversed=True, start=len(history) - 1)
        dialog.body.append(moves)
        spawn(in_slices(_listing(history, moves)))
    dialog.open()


def _listing(history: list[Game], moves: Node) -> Work[None]:
    for before, after in zip(history[-2::-1], history[:0:-1], strict=True):
        item = el("li", el("span", *sentence_nodes(last_move(after))), data_seat=before.to_act)
        if after.scores != before.scores:
            item.append(el("b", f"{after.scores[0]}–{after.scores[1]}"))
        moves.append(item)
        yield
