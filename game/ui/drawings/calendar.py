"""The calendar of daily puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from js import HTMLElement

from game.ui.kit.dom import el

if TYPE_CHECKING:
    from game.screens.puzzles.calendar import Cell, Days


def day_grid(days: Days) -> HTMLElement:
    """The days, with the heads above them and the legend below."""
    grid = el("ol.days", *map(_day, days.cells), aria_label=days.label)
    grid.style.setProperty("--first-column", days.skipped + 1)
    heads = el("div.days", *[el("span", name) for name in days.heads], aria_hidden="true")
    legend = [el("span", el("i", data_result=result), text) for result, text in days.legend]
    return el("div.calendar", heads, grid, el("p.legend", *legend, aria_hidden="true"))


def _day(cell: Cell) -> HTMLElement:
    if not cell.spoken:
        return el("li", str(cell.day.day), aria_hidden="true")
    face = el("span", str(cell.day.day), el("small", cell.score), aria_hidden="true")
    marks = {"data_choice": cell.day.isoformat(), "data_result": cell.result}
    current = "date" if cell.today else None
    name = el("span.unseen", cell.spoken)
    return el("li", el("button", face, name, type="button", aria_current=current, **marks))
