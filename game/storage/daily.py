"""The daily puzzle: which one it is, how each day went, and the streaks.

A day is a date on the player's own calendar, never a span of 24 hours, so that neither a time zone
nor a clock change can repeat or skip one.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from game.rules.board import Square
from game.storage.stores import Fields, Storage, decode, load, save
from game.words.languages import ENGLISH

if TYPE_CHECKING:
    from game.study.puzzles import Difficulty, Puzzle, Search
    from game.words.lexicon import Lexicon
    from game.work import Work

Result: TypeAlias = Literal["new", "open", "failed", "solved"]

NAME = "daily"
DAY = timedelta(days=1)
FIRST_DAY = date(2020, 1, 1)  # the calendar has to start somewhere

_VERSION = 2
_RESULTS = ("new", "open", "failed", "solved")  # from worst to best
_WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


class Day(NamedTuple):
    """How one day's puzzle stands."""

    result: Result = "new"
    claims: tuple[Square, ...] = ()
    late: bool = False  # begun after its day, or not finished by the end of the next
    seconds: int = 0  # spent on it; 0 if that is not known

    @property
    def over(self) -> bool:
        """Whether it is solved or lost."""
        return self.result in ("failed", "solved")

    @property
    def counts(self) -> bool:
        """Whether it adds to a streak."""
        return self.result == "solved" and not self.late


def difficulty(day: date) -> Difficulty:
    """The week starts easy and ends hard."""
    return _WEEK[day.weekday()]


def setting_daily(day: date, lexicon: Lexicon) -> Work[Puzzle]:
    """The puzzle of a date."""
    from game.study.puzzle_maker import setting  # the streak shows without it

    return (yield from setting("find", difficulty(day), day.isoformat(), lexicon))


def languages_played(storage: Storage) -> list[str]:
    """The codes of the languages whose daily puzzle has been opened."""
    return list(_diaries(load(storage, NAME, _VERSION, _MIGRATIONS)))


class Diary:
    """The days played in one language. It reads the storage each time: another tab may write."""

    def __init__(self, storage: Storage, language: str = ENGLISH) -> None:
        self._storage, self.language = storage, language

    def day(self, day: date) -> Day:
        """How a day stands."""
        return _read_day(self._all().get(self.language, {}).get(day.isoformat()))

    def days(self) -> dict[date, Day]:
        """Every day that has been opened."""
        days = {}
        for name, entry in self._all().get(self.language, {}).items():
            with suppress(ValueError):
                if (day := date.fromisoformat(name)) >= FIRST_DAY:
                    days[day] = _read_day(entry)
        return days

    def resume(self, day: date, attempt: Search) -> Search:
        """The stored claims, then the attempt's own: no reload or second tab forgives a slip."""
        search = attempt._replace(claims=())
        for square in (*self.day(day).claims, *attempt.claims):
            search = search.claiming(square)
        return search

    def keep(self, day: date, search: Search, today: date, seconds: int = 0) -> None:
        """Note how an attempt stands, and add to its time. The day's first result stands."""
        if (old := self.day(day)).over:
            return
        grace = DAY if old.result == "open" else timedelta()
        result: Result = "solved" if search.solved else "failed" if search.over else "open"
        new = Day(result, search.claims, old.late or today > day + grace, old.seconds + seconds)
        diaries = self._all()
        diaries.setdefault(self.language, {})[day.isoformat()] = _entry(new)
        save(self._storage, NAME, _VERSION, {"days": diaries})

    def unfinished(self, today: date) -> bool:
        """Whether yesterday's puzzle was begun on its day, and so can still count."""
        yesterday = self.day(today - DAY)
        return yesterday.result == "open" and not yesterday.late

    def streak(self, today: date) -> int:
        """The days solved in a row. A day that can still count does not break it."""
        days = self.days()
        if days.get(today, Day()).over:
            return _run(days, today)
        return _run(days, today - 2 * DAY if self.unfinished(today) else today - DAY)

    def best_streak(self) -> int:
        """The longest streak so far."""
        days = self.days()
        starts = [day for day in days if not days.get(day - DAY, Day()).counts]
        return max([_run(days, day, DAY) for day in starts], default=0)

    def merge(self, text: str) -> None:
        """Keep the better result of each day from another device's diary, so a streak runs on."""
        diaries = self._all()
        for language, theirs in _diaries(decode(text, _VERSION, _MIGRATIONS)).items():
            days = diaries.setdefault(language, {})
            for day, entry in theirs.items():
                days[day] = max(days.get(day, entry), entry, key=_progress)
        save(self._storage, NAME, _VERSION, {"days": diaries})

    def _all(self) -> dict[str, Fields]:
        return _diaries(load(self._storage, NAME, _VERSION, _MIGRATIONS))


def _run(days: dict[date, Day], day: date, step: timedelta = -DAY) -> int:
    count = 0
    while days.get(day, Day()).counts and day < date.max:
        day, count = day + step, count + 1
    return count


def _diaries(fields: Fields) -> dict[str, Fields]:
    found = fields.get("days")
    diaries = found.items() if isinstance(found, dict) else ()
    return {language: days for language, days in diaries if isinstance(days, dict)}


def _progress(entry: object) -> tuple[int, bool, int]:
    day = _read_day(entry)
    return _RESULTS.index(day.result), not day.late, 0 if day.over else len(day.claims)


def _entry(day: Day) -> Fields:
    fields = day._asdict() | {"claims": " ".join(map(str, day.claims))}
    return {name: value for name, value in fields.items() if value}


def _read_day(entry: object) -> Day:
    match {"claims": "", "late": False, "seconds": 0, **entry} if isinstance(entry, dict) else {}:
        case {
            "result": "open" | "failed" | "solved" as result,
            "claims": str(claims),
            "late": bool(late),
            "seconds": int(seconds),
        } if seconds >= 0:
            with suppress(ValueError):
                return Day(result, tuple(map(Square.parse, claims.split())), late, seconds)
    return Day()


def _from_1(fields: Fields) -> Fields:
    """Version 1 was English, had no late days and kept no time: a day was "solved B1 A4"."""
    days = {}
    for day, entry in fields["days"].items():
        result, _, claims = str(entry).partition(" ")
        days[day] = {"result": result, "claims": claims}
    return {"days": {ENGLISH: days}}


_MIGRATIONS = (_from_1,)
