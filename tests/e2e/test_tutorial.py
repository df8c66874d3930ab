"""The tutorial, and the meanings of the words that it shows."""

from playwright.sync_api import expect

from game import Board
from tests.e2e.moves import (
    board,
    button,
    claim,
    enter_word,
    expect_mark,
    expect_scores,
    open_from_menu,
    press,
    square,
    write,
)


def says(page, headline, detail=""):
    expect(page.locator("#headline")).to_have_text(headline)
    expect(page.locator("#detail")).to_contain_text(detail)


def test_a_newcomer_makes_every_mistake_offline_and_ends_in_a_game(offline_page, axe):
    page = offline_page
    press(page, "Learn to play")
    says(page, "Write a letter", "score by spotting squares")
    axe(page)
    write(page, "A2 Q")
    says(page, "Write a letter", "No word in the list puts Q on A2. Try")
    press(page, "G")
    says(page, "G fits", "GAME could lie there")
    expect(square(page, "D2")).to_have_attribute("data-pencil", "E")
    press(page, "GAME")
    expect(page.get_by_role("dialog", name="GAME")).to_contain_text("a contest with rules")
    axe(page)

    press(page, "Close", "Next")
    claim(page, "B1")
    says(page, "B1 is not empty", "HOUSE")
    expect_scores(page, 0, 2)
    axe(page)
    press(page, "Try again", "Hint")
    expect(square(page, "C3")).to_have_attribute("data-flag", "hint")
    claim(page, "C3")
    says(page, "A point to you", "No word of 4 letters")
    expect_scores(page, 1, 0)

    press(page, "Next", "Accept")
    says(page, "The coach got away with it")
    press(page, "Try again", "Challenge")
    says(page, "Show your word", "Type a word that puts a letter on D6")
    enter_word(page, "RENTI")
    says(page, "Show your word", "RENTI is not in the word list")
    axe(page)
    enter_word(page, "APPRENTICE")
    expect_mark(page, "D6", "R")
    expect_scores(page, 2, 0)

    press(page, "Next")
    write(page, "B1 I")
    says(page, "Coach wins, 1 to 0", "Claim first")
    press(page, "Try again")
    claim(page, "C3")
    press(page, "I")
    says(page, "You win, 1 to 0", "both players pass")
    axe(page)
    taught = page.locator("#rules-line").inner_text()
    press(page, "Next")
    says(page, "How Classic differs", "may stop among letters")
    axe(page)
    press(page, "Play the computer")
    expect(page.locator("#rules-line")).to_contain_text(taught.replace("4 × 4", "8 × 8"))
    assert board(page) == Board.blank(8, 8)


def test_it_plays_by_keyboard_on_a_phone_and_leaves_the_game_alone(open_page, axe):
    page = open_page(size=(390, 844), color_scheme="dark")
    write(page, "G6 T")
    before = board(page)
    open_from_menu(page, "Tutorial")
    says(page, "Write a letter")
    onward = ["Enter", "Enter"]  # to the likeliest button, and press it
    empty = ["ArrowDown", "ArrowRight", "ArrowRight"]  # from A2
    lessons = [
        (["ArrowDown", "c"], "C fits"),
        ([*onward, *empty, *onward], "A point to you"),
        ([*onward, *"tent", "Enter"], "Two points to you"),
        ([*onward, "ArrowDown", *empty, *onward, "i"], "You win, 1 to 0"),
    ]
    for keys, headline in lessons:
        for key in keys:
            page.keyboard.press(key)
        says(page, headline)
        expect(page.locator("#announcer")).to_contain_text(headline)
    axe(page)
    press(page, "Back to game")
    assert board(page) == before


def test_a_meaning_leads_to_the_stem_or_says_what_is_wrong(page, axe):
    write(page, "E6 E", "F6 N", "G6 T")

    def refute_with(name, word):
        claim(page, name)
        press(page, "Challenge")
        enter_word(page, word)
        press(page, word)
        return page.get_by_role("dialog", name=word)

    page.route("**/*.bin", lambda route: route.abort())
    dialog = refute_with("D6", "WENT")
    expect(dialog).to_contain_text("could not be loaded")
    axe(page)
    page.unroute("**/*.bin")
    press(page, "Try again")
    expect(dialog.get_by_role("heading", name="verb, from GO")).to_be_visible()
    expect(dialog.get_by_role("listitem")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(button(page, "WENT")).to_be_focused()

    expect(refute_with("G7", "THAT")).to_contain_text("no entry for THAT")
    axe(page)
