"""The rules in How to play, each with its picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.screens.menus.how_to_play import Step
from game.ui.kit.dom import el

if TYPE_CHECKING:
    from js import HTMLElement


def step_list(steps: list[Step]) -> HTMLElement:
    """The steps, numbered."""
    return el("ol.steps", *map(_step, steps))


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
