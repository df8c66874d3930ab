from typing import get_args

import pytest

from game import Board, Lexicon, legal_letters
from game.rules.board import Square
from game.rules.proof import Proof
from game.screens.scene import Word, plain
from game.study.review import Kind, Moment, Note, reviewing
from game.ui.learning import commentary
from game.ui.learning.lessons import Claiming, Ending
from game.work import finish
from tests.unit.test_review import played

B1 = Square(1, 0)


@pytest.mark.parametrize("proof", [None, Proof("TENT", Square(0, 0), "across")])
@pytest.mark.parametrize("kind", get_args(Kind))
def test_every_kind_of_note_makes_a_sentence_that_names_player_and_square(kind, proof):
    moment = Moment(played("T.NT #### #### ####"), 1, (Note(kind, (B1,), proof),), (), judged=True)
    text = plain(commentary.remarks(moment))
    assert "Red" in text
    assert "B1" in text
    assert text.endswith(".")
    assert " ." not in text


def test_a_proof_can_be_tapped_and_a_fault_covers_the_last_move():
    game = played("T.NT #### NES. ####", "claim B1", "accept", "write D3 T")
    moment = finish(reviewing(game)).moments[1]
    assert commentary.remarks(moment) == ("Red could have refuted B1 with ", Word("TENT"), ".")
    assert commentary.flags(moment) == {B1: ("fault", "refutation missed")}


@pytest.mark.parametrize(
    ("count", "text"),
    [(1, "A1"), (2, "A1 and B1"), (4, "A1, B1, C1 and D1"), (6, "A1, B1, C1 and 3 more")],
)
def test_squares_are_listed_as_a_person_would(count, text):
    assert commentary.listed(Board.blank().squares[:count]) == text


@pytest.mark.parametrize("lesson", [Claiming, Ending])
def test_a_lesson_has_just_the_empty_square_that_it_speaks_of(lesson):
    lexicon = Lexicon.bundled()
    board = lesson(lexicon, enter_word=print).game.board
    assert [str(at) for at in board.blanks() if not legal_letters(board, at, lexicon)] == ["C3"]
