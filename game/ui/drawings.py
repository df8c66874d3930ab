"""Finds the view of each `Drawing` in a dialog. A view is imported when it is first needed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, assert_never

from game.screens.forms.items import View

if TYPE_CHECKING:
    from js import HTMLElement


def view_of(view: View) -> Callable[[Any], HTMLElement]:
    """The function that draws such a value."""
    match view:
        case "moves":
            from game.ui.menus.move_list import move_list

            return move_list
        case "steps":
            from game.ui.menus.how_to_play import step_list

            return step_list
        case "senses":
            from game.ui.meaning import sense_list

            return sense_list
        case "word buttons":
            from game.ui.word_buttons import word_buttons

            return word_buttons
        case "QR code":
            from game.ui.qr_code import qr_picture

            return qr_picture
        case "picture":
            from game.ui.picture import painted

            return painted
        case "rating":
            from game.ui.progress import rating_graph

            return rating_graph
        case "accuracy":
            from game.ui.progress import accuracy_bars

            return accuracy_bars
        case "winning words":
            from game.ui.progress import winning_words

            return winning_words
        case "days":
            from game.ui.puzzles.calendar import day_grid

            return day_grid
        case "preview":
            from game.ui.printing.pages import preview

            return preview
        case _:
            assert_never(view)
