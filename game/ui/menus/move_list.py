"""The list in the Moves dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.game import Game
from game.screens.menus.move_list import move_rows
from game.screens.tasks import in_slices, spawn
from game.ui.kit.dom import el
from game.ui.kit.words import text_nodes
from game.work import Work

if TYPE_CHECKING:
    from js import HTMLElement


def move_list(game: Game) -> HTMLElement:
    """The moves, newest first. A long list fills in slices, while the dialog is open."""
    moves = el("ol.moves", reversed=True)

    def listing() -> Work[None]:
        for number, seat, text, score in move_rows(game):
            if not moves.isConnected:
                return
            parts = [el("span", *text_nodes(text)), *([el("b", score)] if score else [])]
            moves.append(el("li", *parts, data_seat=seat, value=number))
            yield

    spawn(in_slices(listing()))
    return moves
