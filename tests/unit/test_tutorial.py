"""The tutorial, played as on the page."""

from game.rules.board import Square
from game.rules.presets import CLASSIC, SHORT
from game.screens.routes import ToDialog, ToScreen
from tests.unit.harness import Page


def at_lesson(number):
    page = Page()
    page.go(ToScreen.TUTORIAL)
    steps = [
        lambda: page.write("A2 G"),
        lambda: page.claim("C3"),
        lambda: (page.press("Challenge"), page.enter("tent")),
        lambda: (page.claim("C3"), page.do("letter", "I")),
    ]
    for step in steps[: number - 1]:
        assert page.scene.game.rules == SHORT.rules
        step()
        page.press("Next")
    assert page.scene.title == f"Tutorial, {number} of 5"
    return page


def says(page, headline, detail=""):
    assert page.scene.headline == headline
    assert detail in page.scene.detail


def test_a_letter_that_does_not_fit_is_met_with_one_that_does():
    page = at_lesson(1)
    page.write("A2 Q")
    says(page, "Write a letter", "puts Q on A2 and uses the A. Try")
    page.do("letter", "G")
    says(page, "G fits", "GAME could lie there")
    assert page.scene.proof.letters[Square(3, 1)] == "E"


def test_a_wrong_claim_is_played_out_and_tried_again():
    page = at_lesson(2)
    assert page.action("Claim").disabled == "Tap a square that has nothing in it."
    page.claim("B1")
    says(page, "B1 is not empty", "HOUSE")
    assert page.scene.game.scores == (0, 2)
    page.press("Try again", "Hint")
    assert list(page.scene.flags) == [Square(2, 2)]
    page.claim("C3")
    says(page, "A point to you", "No word of 4 letters or more")
    assert page.scene.game.scores == (1, 0)


def test_a_challenge_needs_a_whole_word_and_a_reload_keeps_the_lesson():
    page = at_lesson(3)
    page.press("Accept")
    says(page, "The coach got away with it")
    page.reload()
    page.press("Challenge")
    page.enter("RENTI")
    says(page, "Show your word", "RENTI is not in the word list")
    page.enter("OPEN")
    says(page, "Show your word", "no letter may touch its ends")
    page.press("Hint")
    says(page, "Show your word", "Try TENT.")
    page.enter("APPRENTICE")
    assert (page.scene.game.board[Square(3, 5)], page.scene.game.scores) == ("R", (2, 0))


def test_writing_first_loses_and_an_old_refusal_does_not_cover_the_next_instruction():
    page = at_lesson(4)
    page.write("B1 I")
    says(page, "Coach wins, 1 to 0", "Claim first")
    page.press("Try again")
    page.write("C3 A")
    assert page.scene.problem
    page.press("Claim")
    says(page, "Win the game", "Now fill the last square")
    assert not page.scene.problem
    page.do("letter", "I")
    says(page, "You win, 1 to 0", "both players pass")


def test_the_last_step_shows_how_classic_differs_and_leads_to_short():
    page = at_lesson(5)
    says(page, "How Classic differs", "may stop among letters, so TENT fits")
    assert page.scene.game.rules == CLASSIC.rules
    page.press("Two players", "Play the computer")
    assert page.dialogs == [ToDialog.TWO_PLAYERS]
    assert (page.scene.game.setup.board, page.scene.game.rules) == (SHORT.board, SHORT.rules)
    page.close()
