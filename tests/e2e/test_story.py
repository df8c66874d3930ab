"""The end of a game: its rings, its words and their meanings."""

from playwright.sync_api import expect

from game import Board
from game.rules.presets import SHORT
from tests.e2e.moves import press
from tests.e2e.stored import game_of, stored


def test_the_words_on_the_board_are_ringed_and_open_their_meanings(open_page, axe):
    board = Board.parse("PLANET\nTENT#.\nWORD#.\nGAME#.")
    page = open_page(init_script=stored(game_of("pass", SHORT._replace(board=board))))
    press(page, "End the game")
    expect(page.locator(".stroke[data-kind=complete]")).to_have_count(4)
    story = page.get_by_role("group", name="The words of this game")
    expect(story.get_by_role("button")).to_have_text(["PLANET", "TENT", "WORD", "+1"])
    axe(page)
    press(page, "+1")
    expect(story).to_be_focused()
    press(page, "GAME")
    expect(page.get_by_role("dialog", name="GAME")).to_contain_text("a contest with rules")
    press(page, "Close")
    press(page, "Rematch")
    expect(page.locator(".stroke")).to_have_count(0)
