import re
from datetime import date, timedelta
from pathlib import Path

import pytest

from game import Lexicon
from game.rules.board import Square
from game.storage.daily import Day, Diary, difficulty, setting_daily, share_text
from game.storage.stores import ASIDE, MemoryStorage
from game.study.puzzles import Search
from game.work import finish

KEY = "empty-squares:daily"
VERSION_1 = Path(__file__).parents[1] / "samples/daily-1.json"
MONDAY = date(2027, 3, 1)
DAY = timedelta(days=1)


def daily(day):
    return finish(setting_daily(day, Lexicon.bundled()))


def play(diary, day, *, win=True):
    search = Search(puzzle := daily(day))
    for square in puzzle.empty if win else puzzle.proofs:
        search = diary.claim(day, search, square)
    return search


def test_the_frozen_sample_reads():
    storage = MemoryStorage()
    storage.set(KEY, VERSION_1.read_text(encoding="utf-8"))
    diary = Diary(storage)
    assert diary.day(MONDAY) == Day((Square(1, 0), Square(0, 3)), solved=True, over=True)
    assert diary.day(MONDAY + 3 * DAY) == Day((Square(5, 5),), solved=False, over=False)
    assert [diary.streak(MONDAY + days * DAY) for days in range(4)] == [1, 2, 0, 0]


def test_it_writes_the_frozen_format():
    storage = MemoryStorage()
    squares = " ".join(map(str, play(Diary(storage), MONDAY).claims))
    assert storage.get(KEY) == f'{{"version":1,"days":{{"2027-03-01":"solved {squares}"}}}}'


def test_the_daily_puzzle_does_not_change_by_accident():
    # Players on different releases compare results, so a change here must be meant.
    assert (
        " ".join(daily(date(2027, 3, 3)).board.rows) == "M.TH.B .LO.DB CSHNH# F.I.DN OSCSN. .NMT.E"
    )


def test_each_day_has_its_own_puzzle_and_the_week_grows_harder():
    week = [MONDAY + days * DAY for days in range(7)]
    assert len({daily(day).board for day in week}) == 7
    assert [difficulty(day) for day in week[::3]] == ["easy", "medium", "hard"]


@pytest.mark.parametrize(
    "first", [date(2027, 3, 27), date(2027, 10, 30), date(2027, 12, 30), date(2028, 2, 28)]
)
def test_a_streak_runs_over_clock_changes_new_year_and_leap_day(first):
    diary = Diary(MemoryStorage())
    for days in range(3):
        assert diary.streak(first + days * DAY) == days  # today is still open
        play(diary, first + days * DAY)
    assert [diary.streak(first + days * DAY) for days in (2, 3, 4)] == [3, 3, 0]


def test_a_clock_that_goes_back_loses_nothing_and_counts_no_day_twice():
    diary = Diary(MemoryStorage())
    for day in (MONDAY + DAY, MONDAY, MONDAY + DAY):
        play(diary, day)
    assert diary.streak(MONDAY + DAY) == 2


def test_a_failed_day_stays_failed():
    diary = Diary(MemoryStorage())
    play(diary, MONDAY)
    play(diary, MONDAY + DAY, win=False)
    assert not play(diary, MONDAY + DAY).solved
    assert diary.streak(MONDAY + DAY) == 0


def test_a_day_ended_on_another_release_s_puzzle_can_be_played_but_keeps_its_result():
    storage = MemoryStorage()
    storage.set(KEY, kept := '{"version":1,"days":{"2027-03-01":"failed T18 T19 T20"}}')
    assert play(Diary(storage), MONDAY).solved
    assert storage.get(KEY) == kept


def test_two_tabs_share_one_attempt():
    storage, puzzle = MemoryStorage(), daily(MONDAY)
    Diary(storage).claim(MONDAY, Search(puzzle), puzzle.empty[0])
    assert Diary(storage).claim(MONDAY, Search(puzzle), puzzle.empty[1]).solved


@pytest.mark.parametrize("text", ["{", '{"version":2,"days":{}}'])
def test_a_damaged_or_newer_diary_is_kept_aside(text):
    storage = MemoryStorage()
    storage.set(KEY, text)
    assert play(Diary(storage), MONDAY).solved
    assert [storage.get(key) for key in list(storage.keys()) if key.startswith(ASIDE)] == [text]


@pytest.mark.parametrize("entry", ["3", "null", '""', '"solved ??"'])
def test_a_senseless_day_counts_as_not_played(entry):
    storage = MemoryStorage()
    storage.set(KEY, f'{{"version":1,"days":{{"2027-03-01":{entry}}}}}')
    assert Diary(storage).day(MONDAY) == Day()


def test_the_shared_result_gives_nothing_away():
    puzzle = daily(MONDAY)
    text = share_text(MONDAY, Search(puzzle, (next(iter(puzzle.proofs)), *puzzle.empty)), 4)
    assert text.splitlines() == [
        "Empty Squares, daily puzzle 2027-03-01 (easy)",
        "❌✅✅ 2 of 2 found",
        "4 days in a row",
    ]
    assert not re.search(r"[A-Z]\d|[A-Z]{2}", text)
