"""The calendar of daily puzzles."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from game.screens.puzzles.calendar import Cell, key, month, short_weekdays, streak_line
from game.screens.puzzles.dates import today
from game.screens.routes import Go, ToDay
from game.storage.daily import Diary
from game.text import say
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el, icon

if TYPE_CHECKING:
    from js import Event, HTMLElement


def day_item(cell: Cell) -> HTMLElement:
    """A day's button. `open_days` hears it."""
    marks = {"data_day": cell.day.isoformat(), "data_result": cell.result}
    current = "date" if cell.today else None
    face = el("span", cell.text, aria_hidden="true"), el("span.unseen", cell.spoken)
    return el("li", el("button", *face, type="button", aria_current=current, **marks))


def open_days(dialog: Dialog, days: HTMLElement, go: Go) -> None:
    """Make a tap on any of these days open its puzzle."""

    def clicked(event: Event) -> None:
        if (button := event.target.closest("button")) and (day := button.getAttribute("data-day")):
            dialog.close()
            go(ToDay(date.fromisoformat(day)))

    dialog.on(days, "click", clicked)


def show(diary: Diary, go: Go) -> None:
    """Open the dialog at this month."""
    dialog, page = Dialog(say("Calendar"), "puzzles"), month(diary, today(), today())
    title, days = el("h3", aria_live="polite"), el("ol.days")

    def turn(within: date | None) -> None:
        nonlocal page
        page = month(diary, within, today()) if within else page
        title.textContent = page.title
        unplayable = [el("li", number, aria_hidden="true") for number in page.to_come]
        days.replaceChildren(*map(day_item, page.cells), *unplayable)
        days.style.setProperty("--first-column", page.skipped + 1)
        earlier.hidden, later.hidden = not page.earlier, not page.later
        if not (page.earlier and page.later):  # the button under the focus may have gone
            (earlier if page.earlier else later).focus()

    earlier = dialog.button(
        icon("previous"), lambda: turn(page.earlier), aria_label=say("Previous month")
    )
    later = dialog.button(icon("next"), lambda: turn(page.later), aria_label=say("Next month"))
    heads = el("div.days", *[el("span", name) for name in short_weekdays()], aria_hidden="true")
    legend = [el("span", el("i", data_result=result), text) for result, text in key()]
    dialog.body.append(
        el("div.month", earlier, title, later),
        el("div", heads, days),
        el("p.legend", *legend, aria_hidden="true"),
        el("p.streak", streak_line(diary, today())),
        el(
            "p.note",
            say("Any past day can be played. Solved late, it does not count for the streak."),
        ),
    )
    open_days(dialog, days, go)
    dialog.open()
    turn(None)
