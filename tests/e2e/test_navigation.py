"""The browser's Back and reload."""

from playwright.sync_api import expect

from tests.e2e.moves import board, claim, expect_mark, open_from_menu, press, write


def test_back_closes_one_thing_at_a_time_and_then_leaves(page):
    write(page, "A1 A")
    claim(page, "C3")
    press(page, "Undo")
    page.go_back()
    expect(page.get_by_role("alertdialog")).to_have_count(0)
    expect_mark(page, "C3", "#")

    open_from_menu(page, "Tutorial")
    expect(page.locator("#mode-title")).to_contain_text("Tutorial")
    press(page, "How to play")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#mode-title")).to_be_visible()
    page.go_back()
    expect(page.locator("#mode-title")).to_be_hidden()
    expect_mark(page, "C3", "#")

    press(page, "Moves", "Close")
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_a_reload_returns_to_a_half_solved_puzzle_and_back_still_leaves_it(page, ready):
    write(page, "A1 A")
    open_from_menu(page, "Puzzles")
    press(page, "Start practice")
    expect(page.locator("#mode-title")).to_contain_text("puzzle")
    claim(page, str(board(page).blanks()[0]))
    before = board(page), page.locator("#panel").inner_text()
    page.reload()
    assert (board(ready(page)), page.locator("#panel").inner_text()) == before
    page.go_back()
    expect(page.locator("#mode-title")).to_be_hidden()
    expect_mark(page, "A1", "A")
