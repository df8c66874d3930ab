"""Finds the view of each `Drawing` in a dialog."""

from collections.abc import Callable
from typing import Any

from js import HTMLElement

from game.screens.forms.items import View
from game.ui.drawings import charts, lists, pictures

_VIEWS: dict[View, Callable[[Any], HTMLElement]] = {
    "moves": lists.move_list,
    "steps": lists.step_list,
    "senses": lists.sense_list,
    "word buttons": lists.word_buttons,
    "winning words": lists.winning_words,
    "QR code": pictures.qr_picture,
    "picture": pictures.painted,
    "rating": charts.rating_graph,
    "accuracy": charts.accuracy_bars,
    "days": charts.day_grid,
}


def view_of(view: View) -> Callable[[Any], HTMLElement]:
    """The function that draws such a value."""
    if view == "preview":  # it brings the puzzle maker with it, which no other dialog should load
        from game.ui.drawings.pages import preview

        return preview
    return _VIEWS[view]
