"""The replay and the review, as on the page."""

import re
from typing import get_args

import pytest

from game import Board, Lexicon
from game.rules.board import Square
from game.rules.proof import Proof
from game.rules.setup import DEFAULT_PLAYERS, Clock, Player
from game.screens.review import commentary
from game.screens.routes import ToScreen
from game.study.review import Kind, Note, Review, ReviewedMove, reviewing
from game.text import Word
from game.words.vocabulary import up_to_size
from game.work import finish
from tests.unit.harness import Page
from tests.unit.played import new_game
from tests.unit.test_review import played

B1 = Square(1, 0)
# The Q leaves no word for B1 or D1, which both players miss. Then a wrong claim is accepted.
MOVES = ("write A1 Z", "write D4 E", "write C1 Q", "write A4 G", "claim B4", "accept")
COMPUTER = Player("Computer", "Co", 3, 7)


def reviewed(*moves, page=None, seat=None, **setup):
    game = new_game(*moves, **{"lexicon": Lexicon.bundled(), "board": Board.blank(4, 4), **setup})
    page = Page(game, seat=seat, storage=page and page.storage)
    page.go(ToScreen.REVIEW)
    return page


def says(page):
    return page.scene.headline, page.scene.detail


def test_the_review_goes_from_mistake_to_mistake_and_survives_a_reload():
    page = reviewed(*MOVES, "pass", "pass")
    page.reload()
    assert page.scene.headline == "Blue wins, 1 to 0"
    assert page.scene.detail.startswith("The review finds 6 mistakes.")
    page.press("Next mistake")
    assert list(map(len, page.scene.panel.dots)) == [3, 3]
    assert page.scene.headline == "Square given away"
    said = re.fullmatch(
        r"After this letter, no word fits B1 and D1\. Until then, (Z\w+) fitted B1\."
        r" \1 would put . on C1, which holds Q\. In the end it cost nothing\.",
        page.scene.detail,
    )
    assert page.scene.proof == Proof(said[1], Square(0, 0), "across")
    assert page.scene.flags[Square(2, 0)].kind == "clash"
    page.press("Next mistake")
    page.reload()
    assert says(page) == ("Claim missed", "Left unclaimed: B1 and D1.")
    page.press("Next mistake", "Next mistake")
    assert says(page) == (
        "Challenge missed",
        "The claim on B4 was wrong. GAME fits, from A4 across.",
    )
    assert [part for part in page.scene.detail.parts if isinstance(part, Word)] == ["GAME"]
    assert page.scene.flags[Square(1, 3)] == ("fault", "Challenge missed")
    page.press("First move")
    assert page.action("Previous move").disabled == "This is the start of the game."
    assert page.scene.panel.spoken == "0 of 8, Blue 0, Red 0"


def test_a_square_given_away_costs_what_the_opponent_scored_on_it():
    taken = "claim B1", "accept", "write D4 E", "claim D1", "accept", "resign"
    page = reviewed("write A1 Z", "write A4 G", "write C1 Q", *taken)
    page.press("Next mistake")
    assert page.scene.detail.endswith("That cost 1 point.")  # Blue took D1


def test_a_square_shows_its_letters_as_they_were_or_why_it_is_empty():
    page = reviewed(*MOVES, "pass", "pass")
    page.tap("B4")
    assert page.scene.caption == "The board before move 5"
    page.do("letter", "I")
    page.do("letter", "X")
    assert (page.scene.detail, page.scene.keys_live) == ("GIVE fits, from A4 across.", True)
    page.tap("B1")
    assert page.scene.headline == "B1 must stay empty"
    assert page.scene.room == {Square(column, 0) for column in range(4)}
    page.press("Done")
    assert page.scene.headline == "Blue wins, 1 to 0"


def test_the_review_opens_on_the_best_find_the_best_trap_and_the_one_that_got_away():
    trap = ("write B1 E", "claim A1", "refute TENT A1 across")
    rare = ("pass", "claim A4", "refute ZEBU A4 across")
    page = reviewed(*trap, *rare, "pass", "claim B3", "accept", "resign")
    assert [action.note for action in page.scene.answers][:2] == ["ZEBU", "TENT"]
    page.press("Best trap")
    assert (page.scene.headline, page.scene.proof.word) == ("The trap: E on B1", "TENT")
    page.go(ToScreen.REVIEW)
    page.press("The one that got away")
    assert page.scene.headline == "Challenge missed"
    assert all(action.disabled for action in reviewed("resign").scene.answers)


def test_a_square_that_the_page_had_barred_is_no_missed_claim():
    def missed(*tries):
        page = Page(new_game(*MOVES[:3], lexicon=Lexicon.bundled(), board=Board.blank(4, 4)))
        page.write(*tries, "A4 G")
        page.table.play("resign")
        page.go(ToScreen.REVIEW)
        page.press("Next mistake", "Next mistake")
        return page.scene.detail

    assert missed() == "Left unclaimed: B1 and D1."
    assert missed("B1 A") == "Left unclaimed: D1."


def test_a_square_opens_on_its_commonest_word():
    page = reviewed("resign", board=Board.parse("I...\n####\n####\n####"))
    page.tap("B1")
    assert page.scene.letters[0] == "A"
    assert page.scene.proof.word in up_to_size(Lexicon.bundled(), 10)


def test_an_unfinished_game_has_no_review():
    page = reviewed(*MOVES[:5])
    assert (page.navigator.away, page.toast) == (False, "The review opens when the game ends.")
    page.close()


def test_against_the_computer_the_person_is_you():
    page = reviewed(*MOVES[:4], "resign", players=(DEFAULT_PLAYERS[0], COMPUTER))
    assert page.scene.detail.startswith("The review finds 1 mistake.")  # not the computer's
    page.press("Next mistake")
    assert page.scene.detail.startswith("After this letter, no word fits B1 and D1.")
    assert page.action("Next mistake").disabled


def test_the_graph_shows_no_unanswered_point():
    page = reviewed("claim A1", "refute TENT A1 across", "resign")
    assert page.scene.panel.leads == (0, 0, -2, -2)


def test_a_head_start_is_in_the_graph_and_a_timeout_is_no_move():
    page = reviewed("write A1 A", "timeout", head_start=(0, 3), clock=Clock.full((1, 1)))
    assert (page.scene.headline, page.scene.caption) == ("Blue wins", "2. Red ran out of time")
    page.press("First move")
    panel = page.scene.panel
    assert panel.leads == (-3, -3, -3)
    assert panel.dots == ((), ())


@pytest.mark.parametrize(("everyday", "kind"), [(False, "wrong claim"), (True, "found")])
def test_with_everyday_words_a_rare_one_makes_no_claim_wrong(everyday, kind):
    board = Board.parse("ZEB.\n####\n####\n####")
    game = new_game("claim D1", "accept", lexicon=Lexicon.bundled(), board=board, everyday=everyday)
    assert finish(reviewing(game)).moments[0].notes[0].kind == kind


@pytest.mark.parametrize("proof", [None, Proof("TENT", Square(0, 0), "across")])
@pytest.mark.parametrize("kind", get_args(Kind))
def test_every_kind_of_note_makes_a_sentence_that_names_its_square(kind, proof):
    moment = ReviewedMove(played("T.NT #### #### ####"), 1, (Note(kind, (B1,), proof),), ())
    text = commentary.remarks(Review(moment.game, (moment,)), 1)
    assert "B1" in text
    assert text.endswith(".")
    assert " ." not in text


@pytest.mark.parametrize(
    ("count", "text"),
    [(1, "A1"), (2, "A1 and B1"), (4, "A1, B1, C1 and D1"), (6, "A1, B1, C1 and 3 more")],
)
def test_squares_are_listed_as_a_person_would(count, text):
    assert commentary.named(Board.blank().squares[:count]) == text


def test_the_three_moments_stay_in_reach_until_the_player_steps_elsewhere():
    page = reviewed("write B1 Y", "claim A1", "refute TYPE A1 across", *MOVES[3:], "pass", "pass")
    assert [action.label for action in page.scene.answers] == ["Best find", "The one that got away"]
    page.press("Best find")  # which is the only trap too
    assert says(page)[0] == "The trap: Y on B1"
    page.press("The one that got away")
    assert says(page)[0] == "Challenge missed"
    page.press("Previous move")
    assert not page.scene.answers


def test_the_word_that_one_of_two_people_found_is_not_the_one_that_got_away():
    page = reviewed("claim A1", "refute TENT A1 across", "resign")
    assert [(action.label, action.note) for action in page.scene.answers] == [("Best find", "TENT")]
    assert page.scene.detail == "The review finds 1 mistake."


def test_a_game_that_is_deleted_leaves_the_stage():
    page = reviewed(*MOVES, "resign")
    key = page.table.key
    assert page.navigator.away
    page.session.delete(key)
    assert not page.navigator.away
