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
    claim(page, page.locator("[data-open]").first.get_attribute("data-square"))
    expect(page.locator("#caption")).to_contain_text("1 of 7 settled")
    before = board(page), page.locator("#panel").inner_text()
    page.reload()
    assert (board(ready(page)), page.locator("#panel").inner_text()) == before
    page.go_back()
    expect(page.locator("#mode-title")).to_be_hidden()
    expect_mark(page, "A1", "A")


def test_back_turns_a_dialogs_pages_and_keeps_what_was_typed(page):
    open_from_menu(page, "Word lists")
    press(page, "Type or paste words instead")
    page.get_by_role("textbox", name="Words").fill("tent\nrope")
    press(page, "Add these words")
    expect(page.get_by_text("2 taken, 0 skipped")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("textbox", name="Words")).to_have_value("tent\nrope")
    page.go_back()
    expect(page.get_by_role("button", name="Add a file")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#headline")).to_have_text("A word game for two")


def test_a_tap_while_a_screen_is_being_restored_counts_once(page, ready):
    open_from_menu(page, "Tutorial")
    expect(page.locator("#mode-title")).to_contain_text("Tutorial")
    held = []
    page.route("**/late.tgz", lambda route: held.extend([route]))
    with page.expect_request("**/late.tgz"):
        page.reload()
    press(page, "Two players")
    held.pop().continue_()
    expect(ready(page).get_by_role("dialog", name="New game")).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("dialog")).to_have_count(0)
