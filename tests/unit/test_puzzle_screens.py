"""Practice and daily puzzles, played as on the page."""

import re
from datetime import date, datetime

import pytest

from game.screens.puzzles import calendar
from game.screens.routes import ToDay, ToPractice, ToPuzzles, ToScreen
from game.screens.shell.load_screen import reopened
from game.storage.daily import DAY, Diary
from game.storage.stores import MemoryStorage
from tests.unit.harness import Page, run

MONDAY = date(2027, 3, 1)


@pytest.fixture
def set_time(monkeypatch):
    def set_to(moment):
        now = datetime.fromisoformat(f"2027-03-{moment}+00:00")
        monkeypatch.setattr("game.screens.puzzles.dates.now", lambda: now)

    set_to("01T12:00")
    return set_to


def opened(route, page=None):
    page = page or Page()
    page.go(route)
    return page, page.navigator.screen.puzzle


def claim(page, squares):
    for square in squares:
        page.claim(square)


def shared(page):
    page.press("Share result")
    return page.dialogs[-1].text.splitlines()


def test_a_search_answers_each_claim_and_survives_a_reload():
    page, puzzle = opened(ToPractice("find", "medium"))
    wrong, other = list(puzzle.proofs)[:2]
    assert page.scene.headline == "Find 3 empty squares"
    assert page.scene.caption == "A word may stop among letters."
    assert page.action("Claim").disabled == "Tap a square that has nothing in it."
    page.claim(wrong)
    assert page.scene.detail.startswith(f"{wrong} is not empty. {puzzle.proofs[wrong].word} fits")
    assert page.scene.proof == puzzle.proofs[wrong]
    assert page.action("Claim").disabled == "Tap another square."
    assert page.scene.moment is None
    page.claim(puzzle.empty[0])
    assert page.scene.moment.kind == "claim"
    page.press("Hint", "Hint")
    before = page.scene
    page.reload()
    assert (page.scene.game.board, page.scene.panel) == (before.game.board, before.panel)
    assert [at for at, flag in page.scene.flags.items() if flag.kind == "hint"] == [puzzle.empty[1]]
    page.press("Hint")
    assert page.action("Hint").disabled == "That was the last hint."
    claim(page, puzzle.empty[1:])
    assert (page.scene.headline, page.scene.moment.kind) == ("Solved", "end")
    page.tap(other)
    assert page.scene.proof == puzzle.proofs[other]
    page.press("More puzzles", "Next puzzle")
    assert page.dialogs == [ToPuzzles(ToPractice("find", "medium"))]
    assert page.navigator.screen.puzzle.board != puzzle.board


def test_a_lost_search_says_so_and_rings_the_empty_squares():
    page, puzzle = opened(ToPractice("find", "medium"))
    claim(page, list(puzzle.proofs)[:3])
    assert page.scene.headline == "Puzzle lost: three wrong claims"
    assert page.scene.detail.endswith("The ringed squares were empty.")
    page.do("escape")
    assert page.scene.detail.startswith("0 of 3 found.")
    assert {page.scene.flags[square].kind for square in puzzle.empty} == {"empty"}
    page.tap(puzzle.empty[0])
    assert page.scene.detail.startswith(f"{puzzle.empty[0]} is empty. No word of 4 letters")
    assert puzzle.empty[0] in page.scene.room


def test_a_claim_is_refuted_by_a_word_or_given_up():
    page, puzzle = opened(ToPractice("refute", "medium"))
    square, proof = puzzle.claimed, puzzle.proofs[puzzle.claimed]
    page.enter("qqqq")
    assert page.scene.problem
    assert "QQQQ is not in the word list" in page.scene.detail
    page.press("Hint")
    assert page.scene.detail.startswith(f"A word fits {square}, reading")
    page.reload()
    assert page.scene.word_field.text == "QQQQ"
    page.enter(proof.word.lower())
    page.reload()
    assert (page.scene.headline, page.scene.proof.word) == ("Refuted", proof.word)
    assert page.scene.game.board.has_letter(square)
    page.press("Next puzzle", "Give up")
    page.reload()
    assert page.scene.headline == "The answer"
    assert page.scene.proof in page.navigator.screen.puzzle.proofs.values()


@pytest.mark.usefixtures("set_time")
@pytest.mark.parametrize(
    "route",
    [ToScreen.TUTORIAL, ToScreen.DAILY, ToPractice("find", "easy"), ToPractice("refute", "easy")],
)
def test_a_damaged_place_opens_a_sound_screen_or_none(route):
    page = Page()
    page.go(route)
    place = page.navigator.screen.place()
    assert run(reopened(place, page.session)).scene().title == page.scene.title
    for key in place:
        assert run(reopened({k: v for k, v in place.items() if k != key}, page.session)) is None
        for value in (None, -1, 99, float("inf"), "zz", ["Z9"], {}):
            screen = run(reopened({**place, key: value}, page.session))
            assert screen is None or screen.scene().headline


def test_the_daily_result_has_the_time_and_the_streak_and_gives_nothing_away(set_time):
    page, puzzle = opened(ToScreen.DAILY)
    assert [action.label for action in page.actions()] == ["Claim"]
    claim(page, puzzle.empty)
    set_time("02T09:00")
    page, puzzle = opened(ToScreen.DAILY, page)
    set_time("02T09:00:50")
    page.claim(next(iter(puzzle.proofs)))
    page.close()
    set_time("02T20:00")  # the hours away do not count
    page, _ = opened(ToScreen.DAILY, Page(storage=page.storage))
    assert page.scene.panel.rows[1].text == "1 of 3 wrong claims"
    set_time("02T20:00:17")
    claim(page, puzzle.empty)
    assert page.scene.detail.startswith("Your streak is 2 days. Best: 2 days.")
    assert shared(page) == [
        "Empty Squares, daily puzzle 2027-03-02 (Easy)",
        "❌✅✅ 2 of 2 found",
        "Time: 1:07",
        "2 days in a row",
    ]
    assert not re.search(r"[A-Z]\d|[A-Z]{2}", page.dialogs[-1].text)


@pytest.mark.parametrize("claims", [0, 1])
def test_a_day_that_was_begun_is_finished_after_midnight_and_a_restart(set_time, claims):
    set_time("01T23:58")
    page, puzzle = opened(ToScreen.DAILY)
    claim(page, puzzle.empty[:claims])
    set_time("02T00:03")
    page, _ = opened(ToScreen.DAILY, Page(storage=page.storage))
    assert page.scene.title == "Daily puzzle, 1 March"
    ways = calendar.card(Diary(page.storage), MONDAY + DAY).ways
    assert [label for label, _, _ in ways] == ["Continue yesterday’s", "Play today’s"]
    claim(page, puzzle.empty[claims:])
    page.press("Today’s puzzle")
    claim(page, page.navigator.screen.puzzle.empty)
    assert page.scene.detail.startswith("Your streak is 2 days.")


def test_a_glance_at_yesterday_does_not_stand_in_the_way_of_today(set_time):
    page, _ = opened(ToScreen.DAILY)
    set_time("02T09:00")
    assert opened(ToScreen.DAILY, page)[0].scene.title == "Daily puzzle, 2 March"


def test_a_past_day_is_marked_late_and_a_future_one_is_refused(set_time):
    set_time("10T12:00")
    page, puzzle = opened(ToDay(MONDAY + DAY))
    page.reload()
    claim(page, puzzle.empty)
    assert page.scene.detail == "Solved late, so it does not count for the streak."
    assert shared(page)[-1] == "Played late"
    today = MONDAY + 9 * DAY
    month = calendar.month(Diary(page.storage), today, today)
    assert (month.title, month.skipped, month.later) == ("March 2027", 0, None)
    assert (len(month.cells), len(month.to_come)) == (10, 21)
    assert month.cells[1].spoken == "Tuesday 2 March: Solved late"
    assert len(calendar.month(Diary(page.storage), month.earlier, today).cells) == 28
    assert calendar.card(Diary(page.storage), today).streak == "No streak yet"
    page.go(ToDay(today + DAY))
    assert page.toast == "There is no puzzle for that day yet."


@pytest.mark.usefixtures("set_time")
def test_two_tabs_share_one_attempt():
    storage = MemoryStorage()
    (one, puzzle), (two, _) = (opened(ToScreen.DAILY, Page(storage=storage)) for _ in range(2))
    one.claim(puzzle.empty[0])
    two.claim(puzzle.empty[1])
    assert two.scene.headline == "Solved without a slip"
    one.close()
    assert Diary(storage).day(MONDAY).counts
