"""Puzzles on the page. The browser must set the same daily puzzle as CPython does here."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from game import Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.fitting import proving
from game.storage.daily import setting_daily
from game.work import finish
from tests.e2e.moves import board, button, claim, enter_word, open_from_menu, press, square, tap


def practise(page, kind, difficulty):
    open_from_menu(page, "Puzzles")
    tap(page.get_by_role("radio", name=kind))
    tap(page.get_by_role("radio", name=difficulty))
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


def test_finding_empty_squares_offline_and_after_a_reload(offline_page, ready, axe):
    page = offline_page
    practise(page, "Find", "Medium")
    empty, others = sort_blanks(page)
    claim(page, others[0])
    expect(page.locator("#detail")).to_contain_text(f"{others[0]} is not empty")
    expect(page.locator(".stroke")).to_be_visible()
    expect(button(page, "Claim")).to_be_disabled()
    press(page, "Hint", "Hint")
    axe(page)
    page.reload()
    expect(ready(page).locator("[data-flag=hint]")).to_have_attribute("data-square", empty[0])
    expect(page.locator("#panel")).to_contain_text("1 of 3 wrong claims")
    for name in empty:
        claim(page, name)
    expect(page.locator("#headline")).to_have_text("Solved")
    tap(square(page, others[1]))
    assert page.locator("#detail .word").inner_text() in Lexicon.bundled()
    axe(page)

    press(page, "Next puzzle", "Give up")
    for name in sort_blanks(page)[0]:
        expect(square(page, name)).to_have_attribute("aria-label", f"{name}, empty")
    press(page, "More puzzles")
    expect(page.get_by_role("radio", name="Medium")).to_be_checked()


def test_refuting_a_claim(open_page, axe):
    page = open_page(size=(1180, 820), color_scheme="dark")
    practise(page, "Refute", "Hard")
    expect(page.get_by_role("textbox")).to_be_focused()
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


def test_a_day_is_finished_after_midnight_and_a_past_one_is_late(open_page, ready, axe):
    permissions = ["clipboard-read", "clipboard-write"]
    page = open_page(timezone_id="America/New_York", size=(390, 844), permissions=permissions)

    def solve(puzzle, news):
        for empty in puzzle.empty:
            claim(page, str(empty))
        expect(page.locator("#detail")).to_contain_text(news)

    solve(open_daily(page, "2027-03-13T23:59-05:00", date(2027, 3, 13)), "streak is 1 day")
    puzzle = open_daily(page, "2027-03-14T23:59-04:00", date(2027, 3, 14))  # 23 hours on
    expect(button(page, "Hint")).to_be_hidden()
    page.clock.set_fixed_time(datetime.fromisoformat("2027-03-14T23:59:42-04:00"))
    claim(page, str(next(iter(puzzle.proofs))))
    press(page, "Back to game")
    page.reload()
    open_daily(ready(page), "2027-03-15T00:03-04:00", date(2027, 3, 14), "Continue yesterday’s")
    expect(page.locator("#panel")).to_contain_text("1 of 3 wrong claims")
    solve(puzzle, "Your streak is 2 days. Best: 2 days.")

    press(page, "Share result", "Copy")
    expect(page.get_by_role("dialog")).to_contain_text("Result copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Empty Squares, daily puzzle 2027-03-14 (Hard)",
        "❌✅✅✅✅ 4 of 4 found",
        "Time: 0:42",
        "2 days in a row",
        page.url,
    ]
    axe(page)
    press(page, "Close", "More puzzles")
    expect(button(page, "Sunday 14 March: Solved")).to_be_visible()
    expect(button(page, "Play today’s")).to_be_focused()
    axe(page)

    press(page, "Calendar", "Previous month", "Tuesday 23 February: Not played")
    expect(page.locator("#mode-title")).to_have_text("Daily puzzle, 23 February")
    solve(finish(setting_daily(date(2027, 2, 23), Lexicon.bundled())), "Solved late")
    press(page, "More puzzles", "Calendar", "Previous month")
    expect(button(page, "Tuesday 23 February: Solved late")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("Your streak is 2 days")
    axe(page)
