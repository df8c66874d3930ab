"""The view of each `Drawing` in a dialog."""

from collections.abc import Callable
from typing import Any

from js import HTMLElement

from game.screens.forms import View
from game.ui.drawings import calendar, lists, pictures
from game.ui.stage.home import draw_miniature

VIEWS: dict[View, Callable[[Any], HTMLElement]] = {
    "moves": lists.move_list,
    "miniature": draw_miniature,
    "steps": lists.step_list,
    "senses": lists.sense_list,
    "word buttons": lists.word_buttons,
    "QR code": pictures.qr_picture,
    "picture": pictures.painted,
    "days": calendar.day_grid,
}
