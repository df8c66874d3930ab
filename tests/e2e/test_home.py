"""Home, and the page that a first visit lands on."""

from playwright.sync_api import expect

from tests.e2e.moves import button, expect_mark, new_game, press, square, tap, write
from tests.e2e.stored import game_of, stored


def test_a_first_visit_says_what_a_tap_does_and_a_chosen_game_has_begun(page):
    told = page.get_by_text("a game for two people on this device")
    expect(told).to_be_visible()
    expect(button(page, "Claim")).to_be_hidden()
    before = square(page, "A1").bounding_box()
    tap(square(page, "A1"))
    expect(button(page, "Claim")).to_be_visible()
    assert square(page, "A1").bounding_box() == before
    new_game(page)
    expect(told).to_be_hidden()
    expect(button(page, "Two players")).to_be_hidden()
    write(page, "B2 E")
    press(page, "Home", "Play online")
    expect(page.get_by_role("radio", name="By link")).to_be_checked()
    press(page, "Cancel", "Continue")
    expect(square(page, "B2")).to_be_visible()
    expect_mark(page, "B2", "E")


def test_a_return_opens_on_home_which_works_by_keyboard_and_by_back(open_page, ready, axe):
    page = open_page(init_script=stored(game_of("write A1 A, resign")))
    expect(button(page, "Rematch")).to_be_visible()
    page.reload()
    expect(ready(page).get_by_role("heading", name="Today’s puzzle is waiting")).to_be_focused()
    expect(page.locator("[data-card=opponent]")).to_be_visible()
    expect(square(page, "A1")).to_be_hidden()
    assert page.locator("[data-screen=daily]").count() == 1
    axe(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-open]")).to_have_count(7)
    expect(button(page, "Back to game")).to_be_hidden()
    page.go_back()
    press(page, "Last game")
    expect(button(page, "Undo")).to_be_visible()
