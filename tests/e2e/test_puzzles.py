"""Puzzles on the page. The browser must set the same daily puzzle as CPython does here."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from game import Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.fitting import proving
from game.storage.daily import setting_daily
from game.work import finish
from tests.e2e.moves import board, button, claim, enter_word, open_from_menu, press, square


def practise(page, kind, difficulty):
    open_from_menu(page, "Puzzles")
    page.get_by_role("radio", name=kind).check()
    page.get_by_role("radio", name=difficulty).check()
    press(page, "Start practice")
    expect(page.locator("#mode-title")).to_have_text(f"{difficulty} puzzle")


def sort_blanks(page):
    """The names of the empty squares on the page, and of the other blanks."""
    position, empty, others = board(page), [], []
    for blank in position.blanks():
        (others if legal_letters(position, blank, Lexicon.bundled()) else empty).append(str(blank))
    return empty, others


def open_daily(page, moment, day, label="Play today’s"):
    page.clock.set_fixed_time(datetime.fromisoformat(moment))
    open_from_menu(page, "Puzzles")
    press(page, label)
    expect(page.locator("#mode-title")).to_have_text(f"Daily puzzle, {day.day} {day:%B}")
    return finish(setting_daily(day, Lexicon.bundled()))


def test_finding_empty_squares_offline(offline_page, axe):
    page = offline_page
    practise(page, "Find", "Medium")
    empty, others = sort_blanks(page)
    expect(page.locator("#headline")).to_have_text("Find 3 empty squares")
    claim(page, others[0])
    expect(page.locator("#detail")).to_contain_text(f"{others[0]} is not empty")
    expect(page.locator(".stroke")).to_be_visible()
    expect(button(page, "Claim")).to_be_disabled()
    press(page, "Hint", "Hint")
    expect(page.locator("[data-flag=hint]")).to_have_attribute("data-square", empty[0])
    axe(page)
    for name in empty:
        claim(page, name)
    expect(page.locator("#headline")).to_have_text("Solved")
    square(page, others[1]).tap()
    assert page.locator("#detail .word").inner_text() in Lexicon.bundled()
    axe(page)

    press(page, "Next puzzle")
    expect(page.locator("#headline")).to_have_text("Find 3 empty squares")
    empty, others = sort_blanks(page)
    for name in others[:3]:
        claim(page, name)
    expect(page.locator("#headline")).to_have_text("You found 0 of 3")
    for name in empty:
        expect(square(page, name)).to_have_attribute("aria-label", f"{name}, blank, empty")
    axe(page)


def test_refuting_a_claim(open_page, axe):
    page = open_page(size=(1180, 820), color_scheme="dark")
    practise(page, "Refute", "Hard")
    claimed = Square.parse(page.locator("[data-flag=asked]").get_attribute("data-square"))
    position = board(page).with_mark(claimed, ".")
    page.keyboard.type("qqqq\n")
    expect(page.locator("#detail")).to_contain_text("QQQQ is not in the word list")
    press(page, "Hint")
    expect(page.locator("#detail")).to_contain_text(f"A word fits {claimed}, reading")
    axe(page)
    page.get_by_role("textbox").fill("")
    enter_word(page, finish(proving(position, claimed, Lexicon.bundled(), Rules())).word)
    expect(page.locator("#headline")).to_have_text("Refuted")
    assert board(page)[claimed] in legal_letters(position, claimed, Lexicon.bundled())
    axe(page)
    press(page, "Next puzzle", "Give up")
    expect(page.locator("#headline")).to_have_text("The answer")
    expect(page.locator(".stroke")).to_be_visible()


@pytest.mark.parametrize(
    ("zone", "moment"),
    [  # Sunday's first minute in the farthest east, and its last in the west, two days later
        ("Pacific/Kiritimati", "2027-03-07T00:01+14:00"),
        ("Pacific/Pago_Pago", "2027-03-07T23:59-11:00"),
    ],
)
def test_a_date_has_one_puzzle_in_every_time_zone(open_page, zone, moment):
    page = open_page(timezone_id=zone)
    puzzle = open_daily(page, moment, date(2027, 3, 7))
    assert board(page) == puzzle.board


def test_a_streak_runs_over_clock_changes_and_a_reload_forgives_nothing(open_page, ready, axe):
    permissions = ["clipboard-read", "clipboard-write"]
    page = open_page(timezone_id="America/New_York", size=(390, 844), permissions=permissions)

    def solve(puzzle, streak):
        for empty in puzzle.empty:
            claim(page, str(empty))
        expect(page.locator("#caption")).to_contain_text(f"Your streak is {streak} day")

    solve(open_daily(page, "2027-03-13T23:59-05:00", date(2027, 3, 13)), 1)
    solve(open_daily(page, "2027-03-14T00:01-05:00", date(2027, 3, 14)), 2)
    solve(open_daily(page, "2027-03-15T00:01-04:00", date(2027, 3, 15)), 3)  # 23 hours on

    day = date(2027, 11, 7)
    puzzle = open_daily(page, "2027-11-07T00:01-04:00", day)
    expect(button(page, "Hint")).to_be_hidden()
    claim(page, str(next(iter(puzzle.proofs))))
    page.reload()
    open_daily(ready(page), "2027-11-07T23:59-05:00", day, "Continue")  # nearly 25 hours on
    expect(page.locator("#panel")).to_contain_text("1 of 3 wrong claims")
    solve(puzzle, 1)

    press(page, "Share result", "Copy")
    expect(page.get_by_role("dialog")).to_contain_text("Result copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Empty Squares, daily puzzle 2027-11-07 (hard)",
        "❌✅✅✅✅ 4 of 4 found",
        page.url,
    ]
    axe(page)
    press(page, "Close", "More puzzles")
    expect(page.get_by_role("listitem").last).to_contain_text("Sunday: solved")
    expect(button(page, "See today’s result")).to_be_focused()
    axe(page)
