"""The diary of daily puzzles: how each day went, and the streaks.

A day is a date on the player's own calendar, never a span of 24 hours, so that a change of the
clocks cannot repeat or skip one.
"""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias, get_args

from game.rules.board import BLANK, CLAIMED, Board, Square
from game.rules.errors import IllegalMove
from game.rules.presets import SHORT
from game.storage.fields import checked, plain
from game.storage.stores import (
    Damaged,
    Fields,
    Migration,
    Storage,
    Unreadable,
    decode,
    find,
    load,
    save,
)
from game.study.puzzles import Puzzle
from game.words.languages import ENGLISH, languages

Result: TypeAlias = Literal["new", "open", "failed", "solved"]  # from worst to best

NAME = "daily"
DAY = timedelta(days=1)
FIRST_DAY = date(2020, 1, 1)  # the date of puzzle number 1

_VERSION = 3
_NIGHT_ENDS = 4  # o'clock
# A clock that jumps this many minutes ahead was on a flight that can swallow a whole date.
_LONG_FLIGHT = 10 * 60


class Day(NamedTuple):
    """One day, as it is stored. Early releases stored a Find puzzle, with no board."""

    result: Result = "new"
    late: bool = False  # begun after its day, or not solved by the end of the next
    utc_offset: int | None = None  # of the device's clock when the day was opened, in minutes

    board: str = ""  # its rows, with a space between them
    best: dict[str, str] = {}  # noqa: RUF012  # these three are as in `Puzzle`
    answers: dict[str, str] = {}  # noqa: RUF012
    finished: bool = False

    claims: str = ""  # the squares claimed in a Find puzzle
    seconds: Annotated[int, range(10**9)] = 0  # spent on a Find puzzle; 0 if that is not known

    @property
    def over(self) -> bool:
        """Whether it is solved or lost."""
        return self.result in ("failed", "solved")

    @property
    def counts(self) -> bool:
        """Whether it adds to a streak."""
        return self.result == "solved" and not self.late

    @property
    def closed(self) -> bool:
        """Whether it ended as a Find puzzle, and so cannot be opened. One left open is set anew."""
        return self.over and not self.board

    @property
    def puzzle(self) -> Puzzle | None:
        """Its puzzle, unless that is missing or damaged."""
        try:
            board = Board.parse(self.board.replace(" ", "\n"))
            best, answers = _by_square(self.best), _by_square(self.answers)
        except ValueError:
            return None
        if not best or any(at not in board or board[at] != BLANK for at in best):
            return None
        unplayed = Puzzle(board, SHORT.rules, best)
        return unplayed.merged_with(unplayed._replace(answers=answers, finished=self.finished))


class Streaks(NamedTuple):
    """Days solved in a row."""

    current: int
    best: int


def languages_played(storage: Storage) -> list[str]:
    """The codes of this release's languages whose daily puzzle has been opened."""
    return [code for code in _stored(storage) if code in languages()]


class Diary:
    """The days played in one language. It reads the storage each time: another tab may write."""

    def __init__(self, storage: Storage, language: str = ENGLISH) -> None:
        self._storage, self.language = storage, language

    def day(self, day: date) -> Day:
        """How a day stands."""
        return _read(_stored(self._storage).get(self.language, {}).get(day.isoformat()))

    def days(self) -> Mapping[date, Day]:
        """Every day that has been opened, the earliest first."""
        return _days(find(self._storage, NAME, _VERSION)[1], self.language)

    def puzzle(self, day: date) -> Puzzle | None:
        """A day's stored puzzle, if every word in it has a place on its board."""
        if puzzle := self.day(day).puzzle:
            try:
                for square, answer in (*puzzle.best.items(), *puzzle.answers.items()):
                    if answer != CLAIMED:
                        puzzle.proof(square, answer)
            except IllegalMove:
                return None
        return puzzle

    def keep(self, day: date, attempt: Puzzle, now: datetime) -> Puzzle:
        """Add an attempt to what is stored, and give the whole. No second tab undoes a claim."""
        stored = self.puzzle(day)
        if self.day(day).closed or (stored and stored.board != attempt.board):
            return attempt  # a backup has just brought another puzzle for this day
        puzzle = stored.merged_with(attempt) if stored else attempt
        new = self._dated(day, "solved" if puzzle.settled else "open", now)._replace(
            board=" ".join(puzzle.board.rows),
            best=_by_name(puzzle.best),
            answers=_by_name(puzzle.answers),
            finished=puzzle.finished,
        )
        diaries = _stored(self._storage)
        diaries.setdefault(self.language, {})[day.isoformat()] = plain(new)
        save(self._storage, NAME, _VERSION, {"days": diaries})
        return puzzle

    def unfinished(self, now: datetime) -> date | None:
        """Yesterday's date, if its puzzle was begun on its day and so can still count."""
        return _unfinished(self.days(), now)

    def to_play(self, now: datetime) -> date:
        """Today, unless yesterday's puzzle was left half done, or was open as midnight passed."""
        days = self.days()
        begun = self.unfinished(now) if days.get(now.date(), Day()).result == "new" else None
        if begun and (days[begun].answers or now.hour < _NIGHT_ENDS):
            return begun
        return now.date()

    def streaks(self, now: datetime) -> Streaks:
        """The streak as it stands, and the longest so far. A day that can still count ends none."""
        days, today, runs = self.days(), now.date(), dict[date, int]()
        for day, state in days.items():
            if state.counts:
                runs[day] = 1 + runs.get(_day_before(days, day, state.utc_offset), 0)
        if days.get(today, Day()).over:
            last = today
        elif begun := _unfinished(days, now):
            last = _day_before(days, begun, days[begun].utc_offset)
        else:
            last = _day_before(days, today, _utc_offset(now))
        # After a flight east over the date line, tomorrow may be solved already.
        current = max(runs.get(last, 0), runs.get(today + DAY, 0))
        return Streaks(current, max(runs.values(), default=0))

    def merge(self, text: str) -> None:
        """Keep the better result of each day from another device's diary, so a streak runs on."""
        diaries = _stored(self._storage)
        for language, theirs in _diaries(decode(text, _VERSION, _MIGRATIONS)).items():
            days = diaries.setdefault(language, {})
            for day, entry in theirs.items():
                days[day] = max(days.get(day, entry), entry, key=_merit)
        save(self._storage, NAME, _VERSION, {"days": diaries})

    def _dated(self, day: date, result: Result, now: datetime) -> Day:
        """The stored day with a new result, and marked as late if that comes too late."""
        old = self.day(day)
        if old.over:
            return old
        if old.result == "new":
            return Day(result, now.date() > day, _utc_offset(now))
        yesterday = _day_before({day: old}, now.date(), _utc_offset(now))
        return old._replace(result=result, late=old.late or yesterday > day)


@lru_cache(maxsize=1)  # Home asks several times for each drawing, and a diary may hold years
def _days(text: str, language: str) -> Mapping[date, Day]:
    days, entries = {}, {}
    with suppress(Unreadable):
        entries = _diaries(decode(text, _VERSION, _MIGRATIONS)).get(language, {})
    for name, entry in sorted(entries.items()):
        with suppress(ValueError):
            if (day := date.fromisoformat(name)) >= FIRST_DAY:
                days[day] = _read(entry)
    return days


def _day_before(days: Mapping[date, Day], day: date, utc_offset: int | None) -> date:
    """The date before this one on the device. A flight west over the date line skips a date."""
    earlier = days.get(day - 2 * DAY, Day()).utc_offset
    flew = utc_offset is not None and earlier is not None and utc_offset - earlier >= _LONG_FLIGHT
    return day - 2 * DAY if flew and not days.get(day - DAY, Day()).counts else day - DAY


def _unfinished(days: Mapping[date, Day], now: datetime) -> date | None:
    for day in (now.date() - DAY, _day_before(days, now.date(), _utc_offset(now))):
        if (state := days.get(day, Day())).result == "open" and not state.late:
            return day
    return None


def _utc_offset(now: datetime) -> int:
    return (now.utcoffset() or timedelta()) // timedelta(minutes=1)


def _merit(entry: object) -> tuple[int, ...]:
    day = _read(entry)
    rank = get_args(Result).index(day.result), not day.late
    if puzzle := day.puzzle:
        return *rank, len(puzzle.answers), puzzle.score, puzzle.finished
    return *rank, 0 if day.over else len(day.claims.split()), 0, False


def _by_square(answers: Mapping[str, str]) -> dict[Square, str]:
    return {Square.parse(name): answer for name, answer in answers.items()}


def _by_name(answers: Mapping[Square, str]) -> dict[str, str]:
    return {str(square): answer for square, answer in answers.items()}


def _read(entry: object) -> Day:
    try:
        return checked(Day, entry)
    except Damaged:
        return Day()


def _stored(storage: Storage) -> dict[str, Fields]:
    return _diaries(load(storage, NAME, _VERSION, _MIGRATIONS))


def _diaries(fields: Fields) -> dict[str, Fields]:
    found = fields.get("days")
    diaries = found.items() if isinstance(found, dict) else ()
    return {language: days for language, days in diaries if isinstance(days, dict)}


def _from_1(fields: Fields) -> Fields:
    """Version 1 was English, had no late days and kept no time: a day was "solved B1 A4"."""
    days = {}
    for day, entry in fields["days"].items():
        result, _, claims = str(entry).partition(" ")
        days[day] = {"result": result, "claims": claims}
    return {"days": {ENGLISH: days}}


# Version 2 needs no change: it only lacked the boards.
_MIGRATIONS: list[Migration] = [_from_1, dict]
