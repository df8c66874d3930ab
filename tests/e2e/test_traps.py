"""A trap goes from one device to another."""

from playwright.sync_api import expect

from tests.e2e.moves import button, press, square
from tests.e2e.stored import ENTICE_CLAIMED, game_of, stored


def test_a_stranger_answers_a_trap_by_keyboard_and_goes_on_to_a_daily(open_page, site_url, axe):
    game = game_of(f"{ENTICE_CLAIMED}, refute APPRENTICE A6 across, resign")
    ours = open_page(init_script=stored(game))
    press(ours, "Review", "Send this trap")
    link = ours.locator("[data-link]").input_value()
    axe(ours)

    page = open_page(link)
    assert page.locator("[data-open]").count() == 1  # by the time that the page is ready
    expect(square(page, "D6")).to_have_attribute("aria-selected", "true")
    assert "APPRENTICE" not in page.locator("main").inner_text()
    axe(page)
    press(page, "How to play")
    expect(page.get_by_role("dialog")).not_to_contain_text("Aim for par")
    press(page, "Got it")
    page.keyboard.type("tent\n")
    expect(page.locator("#headline")).to_have_text("TENT fits. You win!")
    expect(page.locator("#detail")).to_contain_text("APPRENTICE. Meaning:")
    expect(button(page, "Learn to play")).to_be_visible()
    axe(page)

    page.goto(f"{site_url}#daily=fr-2026-03-01")
    expect(page.locator("[data-open]")).to_have_count(7)
    expect(page.locator("#rules-line")).to_contain_text("Français")
    assert page.url == site_url


def test_a_link_leaves_an_unseen_result_to_be_seen(open_page, site_url):
    script = stored(game_of("write A1 A, resign"))
    linked = open_page(f"{site_url}#daily=en-2026-03-01", init_script=script)
    expect(linked.locator("[data-open]")).to_have_count(7)
    expect(button(open_page(context=linked.context), "Rematch")).to_be_visible()


def test_a_link_costs_a_game_in_progress_nothing_not_even_its_quick_return(open_page, site_url):
    page = open_page(init_script=stored(game_of("write A1 A")))
    page.goto(f"{site_url}notices.txt")
    page = open_page(f"{site_url}#daily=en-2026-03-01", context=page.context)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert "write A1 A" in page.evaluate("Object.values(localStorage).join()")
    assert page.evaluate("'empty-squares-likeness' in localStorage")
