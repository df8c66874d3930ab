"""The maker of puzzles, and their scoring."""

from datetime import date, timedelta

import pytest

from game import Board, Lexicon
from game.dice import Dice
from game.rules.board import Square
from game.rules.presets import SHORT
from game.study.puzzle_maker import difficulty_on, making_puzzle
from game.study.puzzles import Puzzle
from game.work import finish
from tools.check_puzzles import daily, faults

WEEK = [date(2027, 3, 1) + timedelta(days) for days in range(7)]
A1, A3 = Square(0, 0), Square(0, 2)
SMALL = Puzzle(
    Board.parse(".TOP....\n........\n.QXZ....\n........"), SHORT.rules, {A1: "STOPPED", A3: "#"}
)


@pytest.mark.parametrize("code", ["en", "fr"])
def test_a_week_of_puzzles_keeps_every_promise(code):
    puzzles = [daily(day, code) for day in WEEK]
    assert [fault for puzzle in puzzles for fault in faults(puzzle, code)] == []
    assert len({puzzle.board for puzzle in puzzles}) == 7
    assert daily(WEEK[0], code) == puzzles[0]


def test_the_check_finds_a_wrong_answer():
    puzzle = daily(WEEK[0])
    wrong = puzzle._replace(best=dict.fromkeys(puzzle.best, "#"))
    assert any("has the wrong answer" in fault for fault in faults(wrong, "en"))


def test_the_week_grows_harder():
    assert [difficulty_on(day) for day in WEEK[::3]] == ["easy", "medium", "hard"]
    for day, counts in zip(WEEK[::3], ({4, 5}, {3, 4, 5}, {3, 4}), strict=True):
        puzzle = daily(day)
        words = [puzzle.proof(at, word) for at, word in puzzle.best.items() if word != "#"]
        shown = [sum(puzzle.board[at] != "." for at in word.letters) for word in words]
        assert set(shown) <= counts


def test_a_list_too_small_for_a_puzzle_is_refused():
    few = Lexicon.from_words(["tent", "stopping"])
    with pytest.raises(ValueError, match="too few"):
        finish(making_puzzle("hard", "1", few, few))


def test_a_word_gives_way_only_to_a_longer_one():
    puzzle, seen = SMALL, []
    for answer in ("STOP", "#", "ATOP", "STOPPED", "STOPS", "STOPPING"):
        puzzle = puzzle.with_answer(A1, answer)
        seen.append((puzzle.score, puzzle.grade(A1)))
    assert seen == [*[(4, "below")] * 3, *[(7, "par")] * 2, (8, "above")]


def test_a_claim_is_final_and_scores_only_if_right():
    puzzle = SMALL.with_answer(A1, "#").with_answer(A1, "STOPPING")
    assert (puzzle.score, puzzle.grade(A1), puzzle.made_final().finished) == (0, "lost", False)
    puzzle = puzzle.with_answer(A3, "#").with_answer(Square(7, 3), "#")
    assert (puzzle.score, puzzle.par, puzzle.settled) == (8, 15, True)


def test_a_finished_puzzle_takes_no_more_words():
    puzzle = SMALL.with_answer(A1, "STOP").with_answer(A3, "#").made_final()
    assert puzzle.with_answer(A1, "STOPPING") == puzzle


def test_a_rare_word_on_a_square_set_as_empty_is_no_worse_than_the_claim():
    puzzle = SMALL.with_answer(A3, "AQXZ")
    assert (puzzle.score, puzzle.grade(A3)) == (8, "par")


def test_the_dice_are_splitmix64():
    dice = Dice("")  # whose checksum is zero, the seed of the published sequence
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]
