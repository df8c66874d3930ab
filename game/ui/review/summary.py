"""The dialog that sums a review up."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.screens.review.summary import Summary
from game.screens.tasks import in_slices, spawn
from game.text import say
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el
from game.work import Work

if TYPE_CHECKING:
    from js import Event, HTMLElement


def show(summary: Summary, jump: Callable[[int], None]) -> None:
    """Open the dialog. A tap on a mistake goes to it."""
    names = [el("th", name, scope="col", data_seat=n) for n, name in enumerate(summary.names)]
    rows = [
        el(
            "tr",
            el("th", label, scope="row"),
            el("td", one, data_seat=0),
            el("td", two, data_seat=1),
        )
        for label, (one, two) in summary.rows
    ]
    figures = el("table.figures", el("thead", el("tr", el("td"), *names)), el("tbody", *rows))
    dialog = Dialog(say("Summary"), "summary", figures, el("p.note", summary.method))

    def clicked(event: Event) -> None:
        if (button := event.target.closest("[data-move]")) and (
            move := button.getAttribute("data-move")
        ):
            dialog.close()
            jump(int(move))

    if summary.mistakes:
        mistakes = el("ul.mistakes")
        dialog.body.append(el("h3", say("Mistakes")), mistakes)
        dialog.on(mistakes, "click", clicked)
        spawn(in_slices(_listing(summary, mistakes)))
    dialog.open()


def _listing(summary: Summary, mistakes: HTMLElement) -> Work[None]:
    for move, seat, when, what in summary.mistakes:
        parts = (el("small", when), " ", el("b", summary.names[seat]), " ", el("span", what))
        button = el("button", *parts, type="button", data_move=move, data_seat=seat)
        mistakes.append(el("li", button))
        yield
