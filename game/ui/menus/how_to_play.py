"""The How to play dialog."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.rules.game import Game
from game.screens.menus.how_to_play import Step, good_to_know, steps
from game.screens.routes import Go, ToScreen
from game.text import say
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el

if TYPE_CHECKING:
    from js import HTMLElement


def show(game: Game, go: Go) -> None:
    """Describe the rules that this game is played by."""
    terms = [el("div", el("dt", term), el("dd", text)) for term, text in good_to_know(game).items()]
    dialog = Dialog(say("How to play"), "how", el("ol.steps", *map(_step, steps(game))))
    dialog.body.append(el("h3", say("Good to know")), el("dl.terms", *terms))
    dialog.footer.append(
        dialog.button(say("Try the tutorial"), dialog.closing(partial(go, ToScreen.TUTORIAL))),
        dialog.button(say("Got it"), dialog.close, "primary"),
    )
    dialog.open()


def _step(step: Step) -> HTMLElement:
    item = el("li", el("h3", step.title), el("p", step.text))
    if step.picture:
        squares = [_square(mark, seat=place % 2) for place, mark in enumerate(step.picture)]
        picture = el("div.picture", *squares, aria_hidden="true", translate="no")
        item.append(picture, el("p.note", step.caption))
    return item


def _square(mark: str, seat: int) -> HTMLElement:
    if mark.islower():
        return el("span.pencil", mark.upper())
    if mark == "#":
        return el("span.wall", data_seat=0)
    return el("span", mark.strip("."), data_seat=seat)
