import json
from datetime import date
from functools import cache
from pathlib import Path

import pytest

from game import Lexicon
from game.rules.board import Square
from game.storage.daily import DAY, Day, Diary, difficulty, languages_played, setting_daily
from game.storage.stores import ASIDE, MemoryStorage
from game.study.puzzles import Search
from game.work import finish

KEY = "empty-squares:daily"
SAMPLES = Path(__file__).parents[1] / "samples"
MONDAY = date(2027, 3, 1)


@cache
def daily(day):
    return finish(setting_daily(day, Lexicon.bundled()))


def play(diary, day, *, win=True, today=None, seconds=0):
    search = diary.resume(day, Search(puzzle := daily(day)))
    for square in puzzle.empty if win else puzzle.proofs:
        search = search.claiming(square)
    diary.keep(day, search, today or day, seconds)
    return search


def holding(text):
    storage = MemoryStorage()
    storage.set(KEY, text)
    return storage


def sample(version):
    return (SAMPLES / f"daily-{version}.json").read_text(encoding="utf-8").strip()


def test_the_first_version_reads_and_is_kept_whole_when_a_day_is_added():
    diary = Diary(storage := holding(sample(1)))
    for _ in range(2):
        assert diary.day(MONDAY) == Day("solved", (Square(1, 0), Square(0, 3)))
        assert diary.day(MONDAY + 3 * DAY) == Day("open", (Square(5, 5),))
        assert [diary.streak(MONDAY + days * DAY) for days in range(4)] == [1, 2, 0, 0]
        play(diary, MONDAY + 7 * DAY)
    assert storage.keys() == [KEY]
    assert json.loads(storage.get(KEY))["version"] == 2


def test_it_writes_and_reads_the_frozen_second_version():
    diary = Diary(storage := MemoryStorage())
    play(diary, MONDAY, seconds=83)
    play(diary, MONDAY + DAY, today=MONDAY + 5 * DAY)
    Diary(storage, "fr").keep(MONDAY, Search(daily(MONDAY)), MONDAY)
    assert storage.get(KEY) == sample(2)
    frozen = holding(sample(2))
    assert Diary(frozen).day(MONDAY) == Day("solved", daily(MONDAY).empty, seconds=83)
    assert Diary(frozen).day(MONDAY + DAY).late
    assert languages_played(frozen) == ["en", "fr"]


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
    assert diary.best_streak() == 3


def test_a_clock_that_goes_back_loses_nothing_and_counts_no_day_twice():
    diary = Diary(MemoryStorage())
    for day in (MONDAY + DAY, MONDAY, MONDAY + DAY):
        play(diary, day)
    assert diary.streak(MONDAY + DAY) == 2


def test_a_day_solved_late_mends_no_streak():
    diary = Diary(MemoryStorage())
    play(diary, MONDAY)
    play(diary, MONDAY + 2 * DAY)
    play(diary, MONDAY + DAY, today=MONDAY + 2 * DAY)
    assert diary.day(MONDAY + DAY)[::2] == ("solved", True)
    assert (diary.streak(MONDAY + 2 * DAY), diary.best_streak()) == (1, 1)


@pytest.mark.parametrize(("days_on", "streak"), [(1, 2), (2, 0)])
def test_a_day_that_was_begun_counts_until_the_end_of_the_next(days_on, streak):
    diary, today = Diary(MemoryStorage()), MONDAY + (1 + days_on) * DAY
    play(diary, MONDAY)
    diary.keep(MONDAY + DAY, Search(daily(MONDAY + DAY)), MONDAY + DAY)
    assert diary.streak(today) == streak // 2
    play(diary, MONDAY + DAY, today=today)
    assert (diary.streak(today), diary.day(MONDAY + DAY).late) == (streak, not streak)


def test_each_language_has_its_own_streak():
    play(Diary(storage := MemoryStorage(), "de"), MONDAY)
    assert [Diary(storage, code).streak(MONDAY) for code in ("en", "de")] == [0, 1]


def test_a_merge_keeps_the_better_day_and_can_be_repeated():
    ours, theirs = MemoryStorage(), MemoryStorage()
    play(Diary(ours), MONDAY, today=MONDAY + 3 * DAY)
    play(Diary(ours), MONDAY + DAY)
    play(Diary(theirs), MONDAY, seconds=40)
    play(Diary(theirs), MONDAY + DAY, win=False)
    play(Diary(theirs, "es"), MONDAY)
    for _ in range(2):
        Diary(ours).merge(theirs.get(KEY))
        assert (Diary(ours).streak(MONDAY + DAY), Diary(ours).day(MONDAY).seconds) == (2, 40)
        assert Diary(ours, "es").best_streak() == 1


def test_a_failed_day_stays_failed():
    diary = Diary(MemoryStorage())
    play(diary, MONDAY)
    play(diary, MONDAY + DAY, win=False)
    assert not play(diary, MONDAY + DAY).solved
    assert diary.streak(MONDAY + DAY) == 0


def test_a_day_ended_on_another_puzzle_can_be_played_but_keeps_its_result():
    storage = holding(kept := '{"version":1,"days":{"2027-03-01":"failed T18 T19 T20"}}')
    assert play(Diary(storage), MONDAY).solved
    assert storage.get(KEY) == kept


@pytest.mark.parametrize("text", ["{", '{"version":3,"days":{}}'])
def test_a_damaged_or_newer_diary_is_kept_aside(text):
    storage = holding(text)
    assert play(Diary(storage), MONDAY).solved
    assert [storage.get(key) for key in list(storage.keys()) if key.startswith(ASIDE)] == [text]


@pytest.mark.parametrize(
    "entry", ["3", "null", '""', '"solved ??"', '{"result":"solved","seconds":"x"}', '{"late":1}']
)
@pytest.mark.parametrize("shape", ['1,"days":{%s}', '2,"days":{"en":{%s},"fr":7}'])
def test_a_senseless_day_counts_as_not_played(shape, entry):
    days = f'"2027-03-01":{entry},"soon":{entry},"0001-01-01":{entry}'
    diary = Diary(holding(f'{{"version":{shape % days}}}'))
    assert (diary.day(MONDAY), diary.best_streak()) == (Day(), 0)
