"""The tutorial, played as on the page."""

from game.rules.board import Square
from game.rules.presets import SHORT
from game.screens.routes import ToDialog, ToScreen
from tests.unit.harness import Page


def at_lesson(number):
    page = Page()
    page.go(ToScreen.TUTORIAL)
    steps = [
        lambda: page.write("A2 N"),
        lambda: page.claim("C3"),
        lambda: page.press("Claim"),
        lambda: (page.press("Challenge"), page.enter("tent")),
        lambda: page.do("letter", "S"),
        lambda: (page.do("letter", "W"), page.press("Challenge"), page.enter("awkward")),
        lambda: (page.claim("C3"), page.do("letter", "I")),
    ]
    for step in steps[: number - 1]:
        assert page.scene.game.rules == SHORT.rules
        step()
        page.press("Next")
    assert page.scene.title == f"Tutorial, {number} of 7"
    return page


def says(page, headline, detail=""):
    assert page.scene.headline == headline
    assert detail in page.scene.detail


def test_a_letter_that_does_not_fit_is_met_with_one_that_does():
    page = at_lesson(1)
    page.write("A2 Q")
    says(page, "Write a letter", "puts Q on A2 and uses the A. Try")
    page.do("letter", "N")
    says(page, "N fits", "NAME could lie there")
    assert page.scene.proof.letters[Square(3, 1)] == "E"


def test_a_wrong_claim_is_played_out_and_tried_again():
    page = at_lesson(2)
    assert page.action("Claim").disabled == "Tap a square that has nothing in it."
    page.claim("B1")
    says(page, "A word fits B1", "HOUSE")
    assert page.scene.game.scores == (0, 2)
    page.press("Try again", "Hint")
    assert list(page.scene.flags) == [Square(2, 2)]
    page.claim("C3")
    says(page, "A point to you", "No word of 4 letters or more")
    assert page.scene.game.scores == (1, 0)


def test_a_challenge_needs_a_whole_word_and_a_reload_keeps_the_lesson():
    page = at_lesson(4)
    page.press("Accept")
    says(page, "The coach got away with it")
    page.reload()
    page.press("Challenge")
    page.enter("RENTI")
    says(page, "Show your word", "RENTI is not in the word list")
    page.enter("OPEN")
    says(page, "Show your word", "no letter may touch its ends")
    page.press("Hint")
    says(page, "Show your word", "Try WENT.")
    page.enter("APPRENTICE")
    assert (page.scene.game.board[Square(3, 5)], page.scene.game.scores) == ("R", (2, 0))


def test_writing_first_loses_and_an_old_refusal_does_not_cover_the_next_instruction():
    page = at_lesson(7)
    page.write("B1 I")
    says(page, "Coach wins, 1 to 0", "Claim first")
    page.press("Try again")
    page.write("C3 A")
    assert page.scene.problem
    page.press("Claim")
    says(page, "Win the game", "Now fill the last square")
    assert not page.scene.problem
    page.do("letter", "I")
    says(page, "You win, 1 to 0", "every letter gives a square away")


def test_a_word_that_misses_the_neighbours_is_shown_and_does_not_count():
    page = at_lesson(3)
    says(page, "A word must use a neighbour", "HOUSE goes through C2, but not through the Q or Z")
    assert page.scene.room == {Square(2, row) for row in range(4)}
    page.press("Claim")
    assert page.scene.game.scores == (1, 0)


def test_a_careless_letter_gives_the_coach_a_point_and_a_safe_one_does_not():
    page = at_lesson(5)
    assert [action.label for action in page.scene.answers] == ["B", "S"]
    page.do("letter", "B")
    assert (page.scene.game.board.rows[0], page.scene.game.scores) == ("B#ME", (0, 1))
    page.press("Try again")
    page.do("letter", "S")
    says(page, "A safe letter", "SAME still fits")


def test_the_coach_falls_into_the_trap():
    page = at_lesson(6)
    page.do("letter", "W")
    says(page, "Answer a claim", "E2 must stay empty")
    page.press("Challenge")
    page.enter("AWKWARD")
    assert (page.scene.headline, page.scene.game.scores) == ("Your trap worked", (2, 0))


def test_the_last_step_leads_to_a_game_by_the_rules_that_were_taught():
    page = at_lesson(7)
    page.claim("C3")
    page.do("letter", "I")
    page.press("Two players", "Play the computer")
    assert (page.dialogs, page.scene.game.rules) == ([ToDialog.TWO_PLAYERS], SHORT.rules)
    assert page.scene.title == ""
    page.close()


def test_a_wide_word_springs_the_trap_too():
    page = at_lesson(6)
    page.do("letter", "W")
    page.press("Challenge")
    assert "OAKWOOD" not in page.scene.game.lexicon
    page.enter("oakwood")
    says(page, "Your trap worked")


def test_a_chosen_square_is_shaded_as_in_a_game():
    page = at_lesson(2)
    page.tap("C3")
    assert Square(2, 2) in page.scene.room


def test_the_tutorial_is_at_its_lesson_on_any_return():
    page = at_lesson(6)
    page.go(ToScreen.GAME)
    page = Page(storage=page.storage)  # the app was closed
    page.go(ToScreen.TUTORIAL)
    assert page.scene.title == "Tutorial, 6 of 7"
    page.press("First lesson")
    assert page.scene.title == "Tutorial, 1 of 7"


def test_a_finished_tutorial_starts_again():
    page = at_lesson(7)
    page.claim("C3")
    page.do("letter", "I")
    page.go(ToScreen.GAME)
    page.go(ToScreen.TUTORIAL)
    assert page.scene.title == "Tutorial, 1 of 7"
