"""The daily puzzle: which one it is, how each day went, the streak and the result to share.

A day is a date on the player's own calendar, never a span of 24 hours, so that neither a time zone
nor a clock change can repeat or skip one.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.rules.board import Square
from game.storage.stores import Storage, decode, load, save
from game.study.puzzles import Difficulty, Puzzle, Search
from game.words.lexicon import Lexicon
from game.work import Work

NAME = "daily"
_VERSION = 1
_RESULTS = ("open", "failed", "solved")  # from worst to best
_WEEK: tuple[Difficulty, ...] = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")
_DAY = timedelta(days=1)


class Day(NamedTuple):
    """How one day's puzzle stands."""

    claims: tuple[Square, ...] = ()
    solved: bool = False
    over: bool = False


def difficulty(day: date) -> Difficulty:
    """The week starts easy and ends hard."""
    return _WEEK[day.weekday()]


def setting_daily(day: date, lexicon: Lexicon) -> Work[Puzzle]:
    """The puzzle of a date."""
    from game.study.puzzle_maker import setting  # the streak shows without it

    return (yield from setting("find", difficulty(day), day.isoformat(), lexicon))


class Diary:
    """The days played on this device. It reads the storage each time, as another tab may write."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def day(self, day: date) -> Day:
        """How a day stands."""
        return _read_day(self._days().get(day.isoformat()))

    def resume(self, day: date, puzzle: Puzzle) -> Search:
        """The attempt so far, so that a reload forgives no slip."""
        search = Search(puzzle)
        for square in self.day(day).claims:
            search = search.claiming(square)
        return search

    def claim(self, day: date, attempt: Search, square: Square) -> Search:
        """Make a claim, after those of any other tab, and keep it."""
        search = self.resume(day, attempt.puzzle)
        for own in (*attempt.claims, square):
            search = search.claiming(own)
        # A release with another word list may set another puzzle. The day's first result stands.
        if not self.day(day).over:
            result = "solved" if search.solved else "failed" if search.over else "open"
            entry = " ".join([result, *map(str, search.claims)])
            save(self._storage, NAME, _VERSION, {"days": {**self._days(), day.isoformat(): entry}})
        return search

    def streak(self, today: date) -> int:
        """The days solved in a row. Today does not break it until it is failed."""
        days, count = self._days(), 0
        day = today if _read_day(days.get(today.isoformat())).over else today - _DAY
        while _read_day(days.get(day.isoformat())).solved:
            day, count = day - _DAY, count + 1
        return count

    def merge(self, text: str) -> None:
        """Keep the better result of each day from another device's diary, so a streak runs on."""
        days = self._days()
        for day, entry in _days_in(decode(text, _VERSION)).items():
            days[day] = max(days.get(day, entry), entry, key=_progress)
        save(self._storage, NAME, _VERSION, {"days": days})

    def _days(self) -> dict[str, object]:
        return _days_in(load(self._storage, NAME, _VERSION))


def share_text(day: date, search: Search, streak: int) -> str:
    """A result that shows how the claims went, and neither where they were nor any word."""
    marks = "".join(["✅" if square in search.found else "❌" for square in search.claims])
    lines = [
        f"Empty Squares, daily puzzle {day.isoformat()} ({search.puzzle.difficulty})",
        f"{marks} {len(search.found)} of {len(search.puzzle.empty)} found",
    ]
    return "\n".join([*lines, f"{streak} days in a row"] if streak > 1 else lines)


def _days_in(diary: Mapping[str, object]) -> dict[str, object]:
    days = diary.get("days")
    return days if isinstance(days, dict) else {}


def _progress(entry: object) -> tuple[int, int]:
    result, *claims = str(entry).split(" ")
    rank = _RESULTS.index(result) if result in _RESULTS else -1
    return rank, len(claims) if result == "open" else 0


def _read_day(entry: object) -> Day:
    try:
        result, *names = entry.split() if isinstance(entry, str) else ["open"]
        return Day(tuple(map(Square.parse, names)), result == "solved", result != "open")
    except ValueError:
        return Day()
