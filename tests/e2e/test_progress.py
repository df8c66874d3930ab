"""Match me, the Progress page, and a backup that carries them."""

import re

from playwright.sync_api import expect

from game import Board
from game.rules.presets import SHORT
from game.rules.setup import DEFAULT_PLAYERS
from game.table.starting import computer
from tests.e2e.devices import choose_file, download, status
from tests.e2e.moves import board, button, open_from_menu, press, tap
from tests.e2e.stored import game_of, stored
from tests.unit.played import SAMPLES


def progress(page):
    open_from_menu(page, "Progress")
    return page.get_by_role("dialog", name="Progress")


def expect_record(dialog, opponent, won, drawn, lost):
    cells = dialog.get_by_role("row", name=opponent).get_by_role("cell")
    expect(cells).to_have_text([str(won), str(drawn), str(lost)])


def test_three_games_of_match_me_move_its_level_and_show_in_progress(offline_page, ready, axe):
    page, levels = offline_page, []
    press(page, "Play the computer")
    for _ in range(3):
        # The deal is random, and the computer may open a rematch with a claim.
        expect(page.locator("#headline")).to_have_text(re.compile("Your (turn|answer)"))
        levels.append(page.locator(".player[data-seat='1'] .status").inner_text())
        open_from_menu(page, "Resign")
        press(page, "Resign", "Rematch")
    assert levels[0] == "Casual" != levels[1]

    dialog = progress(page)
    expect_record(dialog, "Computer (Match me)", 0, 0, 3)
    expect(dialog.get_by_role("img", name="in 3 games")).to_be_visible()
    expect(dialog).to_contain_text("Assisted games do not move the rating")
    tap(dialog.get_by_text("Each game"))
    tap(dialog.get_by_role("button", name="Strike out").first)
    expect_record(dialog, "Computer (Match me)", 0, 0, 2)
    axe(page)
    press(page, "Reset progress")
    axe(page)
    press(page, "Reset")
    expect(dialog).to_contain_text("Finish a game")
    press(page, "Close")
    page.reload()
    expect(progress(ready(page))).to_contain_text("Finish a game")


def test_a_backup_carries_results_a_mistake_and_a_past_day(open_page, axe):
    moves = "pass, claim D1, refute ONYX A1 across, write D4 T, pass, pass"
    players, start = (DEFAULT_PLAYERS[0], computer(3)), Board.parse("ONY.\n####\n.###\nTEN.")
    old = open_page(init_script=stored(game_of(moves, SHORT, board=start, players=players)))
    press(old, "Review")
    expect(button(old, "Learn from your mistakes")).to_be_visible()
    diary = (SAMPLES / "daily-2.json").read_text()
    old.evaluate("(text) => localStorage.setItem('empty-squares:daily', text)", diary)
    open_from_menu(old, "My games")
    press(old, "Backup")
    name, data = download(old, "Back up")
    old.close()

    new = open_page(size=(390, 844), color_scheme="dark")
    for _ in range(2):  # the second time adds nothing
        open_from_menu(new, "My games")
        press(new, "Backup")
        choose_file(new, "Restore", data, name)
        expect(status(new)).to_contain_text("Restored")
        press(new, "Close")
    dialog = progress(new)
    expect_record(dialog, "Computer (Keen)", 1, 0, 0)
    expect(dialog.get_by_role("row", name="English").get_by_role("cell").last).to_have_text("1")
    expect(dialog.get_by_role("term")).to_have_text("ONYX")
    expect(dialog.get_by_role("definition")).to_contain_text("chalcedony")
    expect(dialog).to_contain_text("in the last game")
    axe(new)
    press(new, "Learn from your mistakes")
    expect(new.locator("#mode-title")).to_have_text("Learn from your mistakes")
    assert board(new).rows[0] == "ONY."
