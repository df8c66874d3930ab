"""Puzzles on the page. The browser must set the same daily puzzle as CPython does here."""

from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from tests.e2e.moves import (
    button,
    claim,
    enter_word,
    expect_board,
    open_from_menu,
    press,
    square,
    tap,
)
from tools.check_puzzles import daily


def open_daily(page, moment, day):
    page.clock.set_fixed_time(datetime.fromisoformat(moment))
    open_from_menu(page, "Puzzles")
    press(page, "Play today’s")
    expect(page.locator("#mode-title")).to_have_text(f"Daily puzzle, {day:%B} {day.day}")
    expect(page.locator("[data-open]")).to_have_count(7)
    puzzle = daily(day)
    expect_board(page, puzzle.board)
    return puzzle


def test_a_daily_puzzle_is_played_offline_through_a_reload(offline_page, ready, axe):
    page = offline_page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    puzzle = open_daily(page, "2027-03-03T12:00", date(2027, 3, 3))
    (lost, missed), (first, word), *others = [
        (str(at), best) for at, best in puzzle.best.items() if best != "#"
    ]
    axe(page)
    tap(square(page, first))
    page.keyboard.type("qqqq\n")
    expect(page.locator("#detail")).to_contain_text("QQQQ is not in the word list")
    axe(page)
    enter_word(page, word)
    expect(square(page, first)).to_have_attribute("data-open", "par")
    claim(page, lost)
    expect(page.locator("#detail")).to_contain_text(f"{missed} fits")
    page.reload()
    expect(square(ready(page), lost)).to_have_attribute("data-open", "lost")
    for name, best in others:
        tap(square(page, name))
        page.keyboard.type(f"{best}\n")
    for empty in [at for at, best in puzzle.best.items() if best == "#"]:
        claim(page, str(empty))
    press(page, "Finish")
    score = f"{puzzle.par - len(missed)} points, par {puzzle.par}"
    expect(page.locator("#headline")).to_have_text(score)
    press(page, f"{lost} lost 0/{len(missed)}")
    expect(page.locator("#detail")).to_contain_text(f"{missed}: ")  # and then its meaning
    axe(page)

    press(page, "Share result", "Copy")
    expect(page.get_by_role("dialog")).to_contain_text("Result copied")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    link = f"{page.url}#daily=en-2027-03-03"
    assert copied == ["Empty Squares #2619 (Medium)", "🟩🟩🟩🟩🟩🟩🟥", score, link]
    press(page, "Close", "More puzzles")
    expect(button(page, "See today’s result")).to_be_focused()
    axe(page)


def test_a_practice_puzzle_is_played_by_keyboard(open_page):
    page = open_page(size=(1180, 820), color_scheme="dark")
    open_from_menu(page, "Puzzles")
    tap(page.get_by_role("radio", name="Hard"))
    press(page, "Start practice")
    expect(page.locator("#mode-title")).to_have_text("Hard puzzle")
    first = page.locator("[data-open]").first.get_attribute("data-square")
    for key in ["ArrowRight"] * 7 + ["Home"] + ["ArrowDown"] * (int(first[1]) - 1):
        page.keyboard.press(key)
    for _ in range(ord(first[0]) - ord("A")):
        page.keyboard.press("ArrowRight")
    page.keyboard.type("AB")
    expect(page.get_by_role("textbox", name=f"Word for {first}")).to_have_value("AB")


@pytest.mark.parametrize(
    ("zone", "moment"),
    [  # Sunday's first minute in the farthest east, and its last in the west, two days later
        ("Pacific/Kiritimati", "2027-03-07T00:01+14:00"),
        ("Pacific/Pago_Pago", "2027-03-07T23:59-11:00"),
    ],
)
def test_a_date_has_one_puzzle_in_every_time_zone(open_page, zone, moment):
    page = open_page(timezone_id=zone)
    open_daily(page, moment, date(2027, 3, 7))
    offset = int(moment[-6:-3]) * 60
    assert f'"utc_offset":{offset},' in page.evaluate("localStorage['empty-squares:daily']")


@pytest.mark.parametrize(
    ("locale", "weekday", "day"),
    [("en-US", "Sun", "Tuesday, February 23"), ("en-GB", "Mon", "Tuesday 23 February")],
)
def test_the_calendar_follows_the_locale_and_opens_a_past_day(open_page, axe, locale, weekday, day):
    page = open_page(size=(390, 844), locale=locale)
    page.clock.set_fixed_time(datetime.fromisoformat("2027-03-14T12:00"))
    open_from_menu(page, "Puzzles")
    press(page, "Calendar", "Previous month")
    expect(page.locator(".calendar .days span").first).to_have_text(weekday)
    axe(page)
    press(page, f"{day}: Not played")
    expect(page.locator("[data-open]")).to_have_count(7)
    expect_board(page, daily(date(2027, 2, 23)).board)
