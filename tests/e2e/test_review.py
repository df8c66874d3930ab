"""The review of a finished game, the replay of an unfinished one, and hints."""

from playwright.sync_api import expect

from game import Board
from game.rules.presets import CLASSIC
from tests.e2e.moves import (
    board,
    button,
    claim,
    enter_word,
    expect_board,
    expect_scores,
    new_game,
    open_from_menu,
    press,
    square,
    tap,
    write,
)
from tests.e2e.stored import game_of, stored

SMALL = CLASSIC._replace(board=Board.blank(4, 4))
OPENING = "write A1 Z, write D4 E, write C1 Q"  # the Q leaves no word for B1


def says(page, headline, detail):
    expect(page.locator("#headline")).to_have_text(headline)
    expect(page.locator("#detail")).to_contain_text(detail)


def test_the_review_marks_each_kind_of_mistake_offline(offline_page, axe):
    page = offline_page
    new_game(page, width=4, height=4)
    write(page, "A1 Z", "D4 E", "C1 Q", "A4 G")
    claim(page, "B4")
    press(page, "Accept", "Offer to stop", "End the game", "Review")
    says(page, "Blue wins, 1 to 0", "The review finds 6 mistakes")
    axe(page)

    press(page, "Next mistake")
    says(page, "Square given away", "After this letter, no word fits B1")
    expect(square(page, "B1")).to_have_attribute("aria-label", "B1, E in pencil, Square given away")
    expect(square(page, "C1")).to_have_attribute("data-flag", "clash")
    press(page, "Next mistake")
    says(page, "Claim missed", "Left unclaimed: B1")
    press(page, "Next mistake", "Next mistake")
    says(page, "Challenge missed", "The claim on B4 was wrong. GAME fits")
    expect(page.locator(".stroke")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("The claim on B4 was wrong")
    axe(page)
    press(page, "GAME")
    expect(page.get_by_role("dialog", name="GAME")).to_contain_text("a contest with rules")
    press(page, "Close")

    tap(square(page, "B4"))
    expect(page.locator("#caption")).to_have_text("The board before move 5")
    press(page, "I")
    expect(page.locator("#detail")).to_have_text("GIVE fits, from A4 across.")
    expect(button(page, "X")).to_be_hidden()
    axe(page)
    tap(square(page, "B1"))
    says(page, "B1 must stay empty", "No word of 4 letters or more fits there")
    axe(page)

    press(page, "Done", "Last move")
    expect(page.locator(".timeline .dots")).to_have_count(2)

    graph = page.get_by_role("slider", name="Move")
    graph.press("Home")
    expect_board(page, SMALL.board)
    graph.press("ArrowRight")
    expect(graph).to_have_attribute("aria-valuetext", "1 of 8, Blue 0, Red 0")
    graph.tap(position={"x": graph.bounding_box()["width"] - 4, "y": 20})
    expect_scores(page, 1, 0)
    expect(button(page, "Next move")).to_be_disabled()


def test_the_mistakes_of_a_game_come_back_as_puzzles(open_page, ready, axe):
    game = game_of(f"{OPENING}, write A4 G, claim B4, accept, resign", SMALL)
    page = open_page(size=(390, 844), init_script=stored(game))
    press(page, "Review", "Learn from your mistakes")
    says(page, "Fill or claim", "Each marked square takes a word")
    assert board(page) == game.history[3].board
    axe(page)
    claim(page, "B1")
    claim(page, "D1")
    press(page, "Back to game")
    page.reload()
    open_from_menu(ready(page), "Puzzles")
    expect(page.get_by_role("dialog")).to_contain_text("1 mistake to solve")
    axe(page)
    press(page, "Learn from your mistakes")
    tap(page.locator('[data-square="B4"][data-open="open"]'))
    enter_word(page, "GIVE")
    says(page, "4 points, par 4", "GIVE")
    expect(page.locator(".score-card button")).to_have_count(1)
    press(page, "More puzzles")
    expect(page.get_by_role("dialog")).to_contain_text("Review a finished game")


def test_hints_are_off_between_two_people_then_come_in_steps_and_are_noted(open_page, axe):
    page = open_page(init_script=stored(game_of(OPENING, SMALL)))
    expect(button(page, "Hint")).to_be_hidden()
    open_from_menu(page, "Settings")
    tap(page.get_by_role("group", name="Hints").get_by_role("radio").last)
    page.keyboard.press("Escape")

    hinted, detail = page.locator("[data-flag=hint]"), page.locator("#detail")
    for text, squares in [("in row 1", 4), ("Look at B1", 1), ("B1 must stay empty", 1)]:
        press(page, "Hint")
        expect(detail).to_contain_text(text)
        expect(hinted).to_have_count(squares)
    expect(page.locator("#rules-line")).to_contain_text("hints used")
    axe(page)

    claim(page, "C4")
    for text in ("reading across", "runs from A4 to D4", "ABLE fits"):
        expect(page.locator(".stroke")).to_have_count(0)
        press(page, "Hint")
        expect(detail).to_contain_text(text)
    expect(page.locator(".stroke")).to_be_visible()
    axe(page)
