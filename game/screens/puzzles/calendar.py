"""The calendar of daily puzzles."""

from datetime import date
from functools import partial
from typing import NamedTuple

from game.screens.forms import Button, Drawing, Form, Group, Item, Note
from game.screens.puzzles import dates
from game.screens.puzzles.dates import Dates
from game.screens.puzzles.wording import score_line
from game.screens.routes import Go, ToDay
from game.storage.daily import DAY, FIRST_DAY, Day, Diary
from game.text import say, sentences


class Cell(NamedTuple):
    """One day. Only a day with a `spoken` name can be played."""

    day: date
    result: str = ""  # as in the legend, or "new"
    score: str = ""  # and par, as "46/54"
    spoken: str = ""
    today: bool = False


class Days(NamedTuple):
    """Days in rows of seven."""

    label: str
    cells: list[Cell]
    heads: tuple[str, ...]  # of the columns
    skipped: int  # columns before the first day
    legend: tuple[tuple[str, str], ...]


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
        shown = list(map(self._cell, month))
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
            Drawing("days", "days", days, self._open),
            Note("late", late),
        ]

    def _cell(self, day: date) -> Cell:
        state, today = self._diary.days().get(day, Day()), dates.today()
        if day > today and state.result == "new":
            return Cell(day)
        result = "late" if state.result == "solved" and state.late else state.result
        said, score = dict(_legend()).get(result) or say("Not played"), ""
        spoken = say("{day}: {result}", day=self._written.write(day, "full"), result=said)
        if state.over and (puzzle := state.puzzle):
            spoken, score = sentences(spoken, score_line(puzzle)), f"{puzzle.score}/{puzzle.par}"
        return Cell(day, result, score, spoken, day == today)

    def _open(self, choice: str) -> None:
        self.close()
        self._go(ToDay(date.fromisoformat(choice)))

    def _turn(self, icon: str, label: str, within: date) -> Button:
        turn = partial(setattr, self, "_first", within.replace(day=1))
        beyond = not FIRST_DAY <= within <= dates.today()
        return Button(icon, label, turn, icon=icon, disabled=beyond)


def _legend() -> tuple[tuple[str, str], ...]:
    return (
        ("solved", say("Solved")),
        ("late", say("Solved late")),
        ("failed", say("Lost")),
        ("open", say("Not finished")),
    )
