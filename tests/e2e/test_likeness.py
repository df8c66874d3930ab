"""A return visit is painted before Python runs."""

import pytest
from playwright.sync_api import expect

from game.rules.setup import Clock, Player
from tests.e2e.moves import button, expect_mark, press, square
from tests.e2e.stored import ENTICE_CLAIMED, game_of, stored


def return_without_python(page):
    """Reload, and give the function that lets Python start."""
    held = []
    page.route("**/game.tgz", lambda route: held.append(route))  # noqa: PLW0108
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-likeness", "painted")
    return page.unroute_all


def test_the_board_shows_and_taps_meanwhile_are_kept(open_page, ready):
    players = Player("<img src=x>", "<"), Player("Bo", "B")
    page = open_page(init_script=stored(game_of("write A1 T", players=players)))
    start = return_without_python(page)
    expect(square(page, "A1")).to_be_visible()
    expect_mark(page, "A1", "T")
    expect(page.locator(".player .name").first).to_have_text("<img src=x>")
    square(page, "B1").tap()
    page.locator("[data-key=E]").tap(force=True)
    start()
    expect_mark(ready(page), "B1", "E")


@pytest.mark.parametrize(
    ("moves", "label", "result"),
    [
        ("", "Daily puzzle", "[data-open]"),
        (ENTICE_CLAIMED, "Challenge", "#word"),
    ],
)
def test_a_tap_on_any_button_is_kept(open_page, ready, moves, label, result):
    page = open_page(init_script=stored(game_of(moves) if moves else None))
    start = return_without_python(page)
    button(page, label).tap()
    start()
    expect(ready(page).locator(result).first).to_be_visible()


def test_a_finished_game_gives_way_to_home(open_page, ready):
    page = open_page(init_script=stored(game_of("write A1 T, resign")))
    start = return_without_python(page)
    expect(square(page, "A1")).to_be_hidden()
    button(page, "Two players").tap()
    start()
    expect(ready(page).get_by_role("dialog", name="New game")).to_be_visible()


def test_a_paused_board_stays_hidden(open_page):
    page = open_page(init_script=stored(game_of("write A1 T", clock=Clock.full((5, 5)))))
    press(page, "Pause")
    return_without_python(page)
    expect(button(page, "Resume")).to_be_visible()
    expect(page.locator("[data-mark=T]:visible")).to_have_count(0)
