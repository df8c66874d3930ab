"""The Moves dialog."""

from game.rules.game import Game
from game.screens.menus.move_list import move_rows
from game.screens.tasks import in_slices, spawn
from game.text import say
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el
from game.ui.kit.words import text_nodes
from game.work import Work


def show(game: Game) -> None:
    """List the moves of a game, newest first."""
    moves = el("ol.moves", reversed=True)
    none = el("p.note", say("No moves yet. They will be listed here."))
    dialog = Dialog(say("Moves"), "", moves if game.previous else none)

    def listing() -> Work[None]:
        for number, seat, text, score in move_rows(game):
            parts = [el("span", *text_nodes(text)), *([el("b", score)] if score else [])]
            moves.append(el("li", *parts, data_seat=seat, value=number))
            yield

    dialog.footer.append(dialog.button(say("Done"), dialog.close, "primary"))
    dialog.closed.listen(spawn(in_slices(listing())).cancel)
    dialog.open()
