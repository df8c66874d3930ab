"""One person plays the computer."""

from playwright.sync_api import expect

from game import Lexicon, Rules, legal_letters
from game.rules.presets import SPRINT
from tests.e2e.moves import board, button, claim, expect_board, expect_mark, new_game, press, write


def wait_for_my_move(page):
    expect(page.locator("#headline")).not_to_contain_text("thinking")
    return page.locator("#headline").inner_text()


def test_a_whole_game_offline_and_its_review(offline_page, axe):
    page = offline_page
    new_game(page, level=3, width=4, height=4)
    while wait_for_my_move(page) and not button(page, "Rematch").is_visible():
        if button(page, "Accept").is_visible():
            press(page, "Accept")
            continue
        position = board(page)
        target = position.blanks()[0]
        if letters := legal_letters(position, target, Lexicon.bundled(), Rules()):
            write(page, f"{target} {min(letters)}")
        else:
            claim(page, str(target))
    assert board(page).full
    expect(page.locator("#detail")).to_contain_text("The board is full.")
    press(page, "Review")
    expect(page.locator("#mode-title")).to_contain_text("Review")
    axe(page)
    press(page, "Back to game")
    expect(button(page, "Rematch")).to_be_visible()


def test_one_tap_starts_a_game_that_undoes_and_resumes(page, ready, axe):
    press(page, "Play the computer")
    expect(page.locator("#rules-line")).to_contain_text("7 × 7")
    dealt = board(page)
    target = dealt.blanks()[0]
    move = f"{target} {min(legal_letters(dealt, target, Lexicon.bundled(), SPRINT.rules))}"
    write(page, move)
    expect(page.locator("#headline")).to_have_text("Doodle is thinking…")
    wait_for_my_move(page)
    replied = board(page)
    assert len(replied.blanks()) <= len(dealt.blanks()) - 2  # it may claim before it writes
    axe(page)

    press(page, "Undo")
    expect_board(page, dealt)
    write(page, move)
    page.reload()
    wait_for_my_move(ready(page))
    expect_board(page, replied)  # the same opponent, down to its seed


def test_it_shows_its_proof_and_can_start(page):
    new_game(page, level=5, who_starts=1, width=8, height=8)
    wait_for_my_move(page)
    position = board(page)
    assert len(position.blanks()) == 63
    target = next(s for s in position.blanks() if legal_letters(position, s, Lexicon.bundled()))
    claim(page, str(target))
    expect_mark(page, str(target), "#")
    expect(page.locator("#caption")).to_contain_text(f"Abacus challenged {target} with")
    expect(page.locator(".stroke")).to_be_visible()
    assert page.locator("#caption .word").inner_text() in Lexicon.bundled()
