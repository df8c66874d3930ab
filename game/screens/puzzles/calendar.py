"""The calendar of daily puzzles."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.screens.forms import Button, Drawing, Form, Group, Item, Note
from game.screens.puzzles import dates
from game.screens.puzzles.dates import DateForm, Dates
from game.screens.puzzles.wording import score_line, streak_line
from game.screens.routes import Go, ToDay
from game.storage.daily import DAY, FIRST_DAY, Day, Diary
from game.text import say, sentences


class Cell(NamedTuple):
    """One day. Only a day with a `spoken` name can be played."""

    day: date
    text: str
    result: str = ""  # as in the legend, or "new"
    score: str = ""  # and par, as "46/54"
    spoken: str = ""
    today: bool = False


class Days(NamedTuple):
    """Days in rows of seven."""

    label: str
    cells: list[Cell]
    heads: tuple[str, ...] = ()  # of the columns
    skipped: int = 0  # columns before the first day
    legend: tuple[tuple[str, str], ...] = ()


class Calendar(Form):
    """One month at a time. A tap on a day opens its puzzle."""

    style = "puzzles"

    def __init__(self, diary: Diary, written: Dates, go: Go) -> None:
        super().__init__()
        self._diary, self._written, self._go = diary, written, go
        self._first = dates.today().replace(day=1)

    def title(self) -> str:
        return say("Calendar")

    def body(self) -> list[Item]:
        first, written = self._first, self._written
        following = (first + 31 * DAY).replace(day=1)
        skipped = (first.weekday() - written.first_weekday) % 7
        heads = [written.write(first + (column - skipped) * DAY, "weekday") for column in range(7)]
        month = [first + count * DAY for count in range((following - first).days)]
        name = written.write(first, "month")
        shown = cells(self._diary, month, written)
        legend = tuple(key for key in _legend() if any(key[0] == day.result for day in shown))
        days = Days(name, shown, tuple(heads), skipped, legend)
        turning: list[Item] = [
            self._turn("previous", say("Previous month"), first - DAY),
            Note("month-name", name, "title"),
            self._turn("next", say("Next month"), following),
        ]
        late = say("Any past day can be played. Solved late, it does not count for the streak.")
        return [
            Group("month", "month", turning),
            Drawing("days", "days", days, partial(open_day, self, self._go)),
            Note("streak", streak_line(self._diary.streaks(dates.now())), ""),
            Note("late", late),
        ]

    def _turn(self, icon: str, label: str, within: date) -> Button:
        turn = partial(setattr, self, "_first", within.replace(day=1))
        beyond = not FIRST_DAY <= within <= dates.today()
        return Button(icon, label, turn, icon=icon, disabled=beyond)


def cells(
    diary: Diary, shown: Iterable[date], written: Dates, form: DateForm | None = None
) -> list[Cell]:
    """These days, each under its number, or else written in this form."""
    days, today, found = diary.days(), dates.today(), []
    for day in shown:
        text = written.write(day, form) if form else str(day.day)
        if day > today and day not in days:
            found.append(Cell(day, text))
            continue
        state = days.get(day, Day())
        result = "late" if state.result == "solved" and state.late else state.result
        said = dict(_legend()).get(result) or say("Not played")
        spoken, score = say("{day}: {result}", day=written.write(day, "full"), result=said), ""
        if state.over and (puzzle := state.puzzle):
            spoken, score = sentences(spoken, score_line(puzzle)), f"{puzzle.score}/{puzzle.par}"
        found.append(Cell(day, text, result, score, spoken, day == today))
    return found


def open_day(form: Form, go: Go, choice: str) -> None:
    """Close the dialog, and open the day that was tapped in it."""
    form.close()
    go(ToDay(date.fromisoformat(choice)))


def _legend() -> tuple[tuple[str, str], ...]:
    return (
        ("solved", say("Solved")),
        ("late", say("Solved late")),
        ("failed", say("Lost")),
        ("open", say("Not finished")),
    )
