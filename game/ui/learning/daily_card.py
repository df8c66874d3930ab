"""The daily puzzle's card in the Puzzles dialog: today, the last week and the streak."""

from datetime import date, timedelta
from functools import partial

from pyscript import window

from game.storage.daily import Diary, difficulty
from game.ui.app import App
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import Node, el

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def today() -> date:
    """The date on the player's own calendar."""
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def named(day: date) -> str:
    """A date as it is said: 7 March."""
    return f"{day.day} {day:%B}"


def streak_line(streak: int) -> str:
    """The streak in words."""
    return f"Your streak is {streak} day{'s' * (streak > 1)}" if streak else "No streak yet"


def card(app: App, dialog: Dialog) -> tuple[Node, Node]:
    """Today's puzzle and the last seven days, and the button that opens it."""
    day, diary = today(), Diary(app.keeper.storage)
    state = diary.day(day)
    label = "See today’s result" if state.over else "Continue" if state.claims else "Play today’s"
    button = dialog.button(
        label, dialog.closing(partial(app.open, "learning.daily")), "" if state.over else "primary"
    )
    days = [_day_mark(diary, day - timedelta(days=back)) for back in range(6, -1, -1)]
    node = el(
        "div.daily",
        el("h3", "Daily puzzle"),
        el("p.note", f"{named(day)} · {difficulty(day)} · the same for everyone"),
        el("ol.week", *days, aria_label="The last seven days"),
        el("p.streak", streak_line(diary.streak(day))),
        button,
    )
    return node, button


def _day_mark(diary: Diary, day: date) -> Node:
    state, weekday = diary.day(day), _WEEKDAYS[day.weekday()]
    result = "solved" if state.solved else "failed" if state.over else "open"
    spoken = el("span.unseen", f"{weekday}: {'not finished' if result == 'open' else result}")
    return el("li", el("span", weekday[:2], aria_hidden="true"), spoken, data_result=result)
