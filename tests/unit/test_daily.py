"""The diary of daily puzzles."""

import json
from datetime import date, datetime, time, timedelta, timezone
from pathlib import Path

import pytest

from game import Board
from game.rules.board import Square
from game.rules.presets import SHORT
from game.storage.daily import DAY, Day, Diary, languages_played
from game.storage.stores import ASIDE, MemoryStorage
from game.study.puzzles import Puzzle

KEY = "empty-squares:daily"
SAMPLES = Path(__file__).parents[1] / "samples"
MONDAY = date(2027, 3, 1)
A1, A3 = Square(0, 0), Square(0, 2)
PUZZLE = Puzzle(
    Board.parse(".TOP....\n........\n.QXZ....\n........"), SHORT.rules, {A1: "STOPPED", A3: "#"}
)
LOS_ANGELES, SYDNEY, PARIS = -8, 11, 1  # hours from UTC


def noon(day, zone=0):
    return datetime.combine(day, time(12), timezone(timedelta(hours=zone)))


def play(diary, day, *, today=None, zone=0, word="STOP"):
    attempt = PUZZLE.with_answer(A1, word).with_answer(A3, "#")
    return diary.keep(day, attempt, noon(today or day, zone))


def streak(diary, day, zone=0):
    return diary.streaks(noon(day, zone)).current


def holding(text):
    storage = MemoryStorage()
    storage.set(KEY, text)
    return storage


def sample(version):
    return (SAMPLES / f"daily-{version}.json").read_text(encoding="utf-8").strip()


def test_the_first_version_reads_and_is_kept_whole_when_a_day_is_added():
    diary = Diary(storage := holding(sample(1)))
    for _ in range(2):
        assert diary.day(MONDAY) == Day("solved", claims="B1 A4")
        assert diary.day(MONDAY + 3 * DAY) == Day("open", claims="F6")
        assert [streak(diary, MONDAY + days * DAY) for days in range(1, 4)] == [2, 0, 0]
        play(diary, MONDAY + 7 * DAY)
    assert storage.keys() == [KEY]
    assert json.loads(storage.get(KEY))["version"] == 3


def test_the_second_version_keeps_its_find_puzzles_and_its_streak_runs_on():
    diary = Diary(storage := holding(sample(2)))
    play(diary, MONDAY - DAY)
    play(diary, MONDAY)
    assert diary.day(MONDAY) == Day("solved", claims="A5 D5", seconds=83)
    assert diary.day(MONDAY + DAY).late
    assert Diary(storage, "fr").day(MONDAY) == Day("open")
    assert (streak(diary, MONDAY), languages_played(storage)) == (2, ["en", "fr"])


def test_it_writes_and_reads_the_frozen_third_version():
    diary = Diary(storage := holding(sample(2)))
    done = diary.keep(day := MONDAY + 2 * DAY, play(diary, day, zone=PARIS).made_final(), noon(day))
    diary.keep(day + DAY, PUZZLE, noon(day + 2 * DAY))
    assert storage.get(KEY) == sample(3)
    frozen = Diary(holding(sample(3)))
    assert (frozen.puzzle(day), frozen.puzzle(day + DAY)) == (done, PUZZLE)
    assert (done.finished, done.score, frozen.day(day).counts) == (True, 12, True)


@pytest.mark.parametrize(
    "first", [date(2027, 3, 27), date(2027, 10, 30), date(2027, 12, 30), date(2028, 2, 28)]
)
def test_a_streak_runs_over_clock_changes_new_year_and_leap_day(first):
    diary = Diary(MemoryStorage())
    for days in range(3):
        assert streak(diary, first + days * DAY) == days  # today is still open
        play(diary, first + days * DAY, zone=days)
    assert [diary.streaks(noon(first + n * DAY)) for n in (2, 3, 4)] == [(3, 3), (3, 3), (0, 3)]


def test_a_score_of_nothing_keeps_the_streak_and_a_later_word_is_not_late():
    diary = Diary(MemoryStorage())
    diary.keep(MONDAY, PUZZLE.with_answer(A1, "#").with_answer(A3, "#"), noon(MONDAY))
    play(diary, MONDAY + DAY)
    assert play(diary, MONDAY + DAY, today=MONDAY + 9 * DAY, word="STOPPING").score == 16
    assert streak(diary, MONDAY + DAY) == 2


@pytest.mark.parametrize(
    ("start", "end", "days_on", "run"),
    [(LOS_ANGELES, SYDNEY, 2, 1), (LOS_ANGELES, SYDNEY, 3, 0), (0, PARIS, 2, 0), (SYDNEY, 0, 2, 0)],
)
def test_only_a_date_that_a_flight_skipped_ends_no_streak(start, end, days_on, run):
    diary, landed = Diary(MemoryStorage()), MONDAY + days_on * DAY
    play(diary, MONDAY, zone=start)
    assert streak(diary, landed, end) == run
    play(diary, landed, zone=end)
    play(diary, landed - DAY, today=landed, zone=end)
    assert diary.streaks(noon(landed + DAY, end)) == (run + 1, run + 1)


def test_a_day_begun_before_a_flight_west_can_be_finished_after_it():
    diary, landed = Diary(MemoryStorage()), MONDAY + 2 * DAY
    diary.keep(MONDAY, PUZZLE, noon(MONDAY, LOS_ANGELES))
    assert diary.unfinished(noon(landed, SYDNEY)) == MONDAY
    play(diary, MONDAY, today=landed, zone=SYDNEY)
    assert streak(diary, landed, SYDNEY) == 1


def test_a_flight_east_repeats_a_date_and_neither_shortens_the_streak_nor_counts_it_twice():
    diary = Diary(MemoryStorage())
    for day in (MONDAY, MONDAY + DAY):
        play(diary, day, zone=SYDNEY)
    assert streak(diary, MONDAY, LOS_ANGELES) == 2
    for days in range(3):
        play(diary, MONDAY + days * DAY, zone=LOS_ANGELES)
    assert streak(diary, MONDAY + 2 * DAY, LOS_ANGELES) == 3


def test_a_day_solved_late_mends_no_streak():
    diary = Diary(MemoryStorage())
    play(diary, MONDAY)
    play(diary, MONDAY + 2 * DAY)
    play(diary, MONDAY + DAY, today=MONDAY + 2 * DAY)
    assert diary.day(MONDAY + DAY)[:2] == ("solved", True)
    assert diary.streaks(noon(MONDAY + 2 * DAY)) == (1, 1)


@pytest.mark.parametrize(("days_on", "run"), [(1, 2), (2, 0)])
def test_a_day_that_was_begun_counts_until_the_end_of_the_next(days_on, run):
    diary, today = Diary(MemoryStorage()), MONDAY + (1 + days_on) * DAY
    play(diary, MONDAY)
    diary.keep(MONDAY + DAY, PUZZLE, noon(MONDAY + DAY))
    assert streak(diary, today) == run // 2
    play(diary, MONDAY + DAY, today=today)
    assert (streak(diary, today), diary.day(MONDAY + DAY).late) == (run, not run)


def test_each_language_has_its_own_streak_and_an_unknown_one_is_kept_but_not_shown():
    storage = holding('{"version":2,"days":{"xx":{"2027-03-01":{"result":"solved"}}}}')
    play(Diary(storage, "de"), MONDAY)
    assert [streak(Diary(storage, code), MONDAY) for code in ("en", "de", "xx")] == [0, 1, 1]
    assert languages_played(storage) == ["de"]


def test_a_merge_keeps_the_better_day_and_can_be_repeated():
    ours, theirs = MemoryStorage(), holding(sample(2))
    Diary(ours).keep(MONDAY, PUZZLE, noon(MONDAY))
    play(Diary(ours), MONDAY + DAY)
    for storage, words in ((ours, ("STOP", "STOPPED")), (theirs, ("STOPS", "STOP"))):
        for days, word in enumerate(words, 2):
            play(Diary(storage), MONDAY + days * DAY, word=word)
    for _ in range(2):
        (diary := Diary(ours)).merge(theirs.get(KEY))
        assert (streak(diary, MONDAY + 3 * DAY), diary.day(MONDAY).closed) == (4, True)
        assert [diary.puzzle(MONDAY + days * DAY).score for days in (1, 2, 3)] == [12, 13, 15]
        assert languages_played(ours) == ["en", "fr"]


def test_a_damaged_diary_is_kept_aside():
    storage = holding(text := "{")
    assert play(Diary(storage), MONDAY).settled
    assert [storage.get(key) for key in list(storage.keys()) if key.startswith(ASIDE)] == [text]


@pytest.mark.parametrize(
    "entry", ["3", "null", '""', '"won B1"', '{"result":"solved","seconds":"x"}', '{"late":1}']
)
@pytest.mark.parametrize("shape", ['1,"days":{%s}', '2,"days":{"en":{%s},"fr":7}'])
def test_a_senseless_day_counts_as_not_played(shape, entry):
    days = f'"2027-03-01":{entry},"soon":{entry},"0001-01-01":{entry}'
    diary = Diary(holding(f'{{"version":{shape % days}}}'))
    assert (diary.day(MONDAY), diary.streaks(noon(MONDAY))) == (Day(), (0, 0))


@pytest.mark.parametrize(
    "damage",
    [{"board": "AB"}, {"best": {}}, {"best": {"T9": "#"}}, {"answers": {"A1": "NO"}}],
    ids=str,
)
def test_a_damaged_board_is_set_again_and_keeps_its_place_in_the_streak(damage):
    fields, day = json.loads(sample(3)), MONDAY + 2 * DAY
    fields["days"]["en"][day.isoformat()] |= damage
    diary = Diary(holding(json.dumps(fields)))
    assert diary.puzzle(day) is None
    diary.keep(day, PUZZLE, noon(day + 9 * DAY))
    assert (diary.puzzle(day), diary.day(day).counts) == (PUZZLE, True)
