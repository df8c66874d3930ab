"""The ladder, the Progress page, and a backup that carries them."""

from playwright.sync_api import expect

from game import Board
from game.rules.presets import SHORT
from game.rules.setup import DEFAULT_PLAYERS
from game.table.starting import computer
from tests.e2e.devices import choose_file, download, status
from tests.e2e.moves import board, button, open_from_menu, press, tap, write
from tests.e2e.stored import game_of, stored
from tests.unit.played import SAMPLES


def progress(page):
    open_from_menu(page, "Progress")
    return page.get_by_role("dialog", name="Progress")


def expect_record(dialog, opponent, won, drawn, lost):
    cells = dialog.get_by_role("row", name=opponent).get_by_role("cell")
    expect(cells).to_have_text([str(won), str(drawn), str(lost)])


def test_a_win_earns_a_star_that_is_renamed_and_reset(open_page, ready, axe):
    players, start = (computer(1), DEFAULT_PLAYERS[0]), Board.parse("ONY.\n####\n####\nTEN.")
    claimed = game_of("claim D1", SHORT, board=start, players=players)
    page = open_page(size=(390, 844), init_script=stored(claimed))
    press(page, "Moves", "Close", "Challenge")  # a dialog has the late code unpacked
    page.keyboard.type("ONYX\n")
    expect(page.locator(".remark")).to_have_text("Oh! That is a good word.")
    expect(page.locator(".remark")).to_be_in_viewport(ratio=1)
    write(page, "D4 T")
    expect(page.locator("#detail")).to_contain_text("You earn the star of Doodle")
    press(page, "Next: Blot")
    expect(page.locator(".player [data-face=blot]")).to_be_visible()

    dialog = progress(page)
    expect(dialog.get_by_role("button", name="Doodle")).to_contain_text("★ beaten")
    press(page, "Rename")
    page.get_by_role("textbox", name="New name").fill("Ada")
    tap(page.get_by_role("dialog", name="Rename").get_by_role("button", name="Rename"))
    expect(dialog.get_by_role("combobox", name="Player")).to_have_value("Ada")
    expect_record(dialog, "Doodle", 1, 0, 0)
    axe(page)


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
    expect_record(dialog, "Computer", 1, 0, 0)
    expect(dialog.get_by_role("row", name="English").get_by_role("cell").last).to_have_text("1")
    tap(button(dialog, "ONYX"))
    expect(new.get_by_role("dialog", name="ONYX")).to_contain_text("chalcedony")
    new.keyboard.press("Escape")
    axe(new)
    press(new, "Done")
    open_from_menu(new, "Puzzles")
    press(new, "Learn from your mistakes")
    expect(new.locator("#mode-title")).to_have_text("Learn from your mistakes")
    assert board(new).rows[0] == "ONY."
