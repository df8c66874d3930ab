"""The daily puzzle's card and calendar, as the Puzzles dialog shows them."""

from datetime import date
from typing import NamedTuple

from game.screens.puzzles.choices import NAMES
from game.screens.puzzles.dates import date_name, month_name, weekdays
from game.screens.routes import ToDay
from game.storage.daily import DAY, FIRST_DAY, Day, Diary, difficulty
from game.text import language, say, say_count, sentences
from game.words.languages import language_of


class Cell(NamedTuple):
    """One day that can be played."""

    day: date
    text: str
    result: str  # as in `key`, or "new"
    spoken: str
    today: bool


class Card(NamedTuple):
    """Today's puzzle, the last seven days and the streak."""

    about: str
    week: list[Cell]
    streak: str
    ways: list[tuple[str, ToDay, bool]]  # labels, routes and which is primary; the likeliest first


class Month(NamedTuple):
    """A page of the calendar."""

    title: str
    skipped: int  # columns before its first day
    cells: list[Cell]
    to_come: list[str]  # the days after today
    earlier: date | None
    later: date | None


def streak_line(diary: Diary, today: date) -> str:
    """The streak, and the best one beside it."""
    streak, best = diary.streak(today), diary.best_streak()
    if not best:
        return say("No streak yet")
    return sentences(
        say_count("Your streak is {count} day.", "Your streak is {count} days.", streak),
        say_count("Best: {count} day.", "Best: {count} days.", best),
    )


def card(diary: Diary, today: date) -> Card:
    """How things stand today."""
    days, state = diary.days(), diary.day(today)
    week = [today - back * DAY for back in range(6, -1, -1)]
    ways = [(say("Continue yesterday’s"), ToDay(today - DAY), True)] * diary.unfinished(today)
    label = say("Continue") if state.claims else say("Play today’s")
    label = say("See today’s result") if state.over else label
    ways.append((label, ToDay(today), not (ways or state.over)))
    about = [date_name(today), NAMES[difficulty(today)](), say("the same for everyone")]
    if diary.language != language():
        about.insert(2, language_of(diary.language).name)
    cells = [_cell(days, day, today, short_weekdays()[day.weekday()]) for day in week]
    return Card(" · ".join(about), cells, streak_line(diary, today), ways)


def month(diary: Diary, within: date, today: date) -> Month:
    """The month that holds a date."""
    days, first = diary.days(), within.replace(day=1)
    following = (first + 31 * DAY).replace(day=1)
    own = [first + count * DAY for count in range((following - first).days)]
    return Month(
        month_name(first),
        first.weekday(),
        [_cell(days, day, today, str(day.day)) for day in own if day <= today],
        [str(day.day) for day in own if day > today],
        first - DAY if first > FIRST_DAY else None,
        following if following <= today else None,
    )


def key() -> list[tuple[str, str]]:
    """What the calendar's marks mean."""
    return [
        ("solved", say("Solved")),
        ("late", say("Solved late")),
        ("failed", say("Lost")),
        ("open", say("Not finished")),
    ]


def short_weekdays() -> list[str]:
    """The heads of the calendar's columns."""
    return [name[:2] for name in weekdays()]


def _cell(days: dict[date, Day], day: date, today: date, text: str) -> Cell:
    state = days.get(day, Day())
    result = "late" if state.result == "solved" and state.late else state.result
    named = say("{weekday} {date}", weekday=weekdays()[day.weekday()], date=date_name(day))
    spoken = say("{day}: {result}", day=named, result=dict(key()).get(result) or say("Not played"))
    return Cell(day, text, result, spoken, day == today)
