"""What is printed."""

import pytest

from game import Lexicon
from game.rules.board import Square
from game.rules.presets import CLASSIC, FAMILY, SHORT
from game.screens.printing.drawing import SIDE, drawing
from game.screens.printing.form import Printing
from game.screens.printing.paper import game_pages, puzzle_pages
from game.screens.routes import ToPractice
from game.storage.settings import Settings
from game.study.puzzle_maker import setting
from game.work import finish
from tests.unit.harness import Page


def letters_in(grid):
    return {
        Square(given["x"] // SIDE, given["y"] // SIDE): text
        for _, text, given in drawing(grid)[1]
        if text and "class" in given
    }


@pytest.mark.parametrize("seed", range(6))
def test_every_printed_answer_is_spelt_rightly_and_the_task_shows_none(seed):
    puzzle = finish(setting("find", "medium", str(seed), Lexicon.bundled()))
    task, answers = puzzle_pages(puzzle, "en")
    assert "A word may stop among letters." in task.note
    assert letters_in(task.grid) == letters_in(answers.grid)
    assert set(letters_in(task.grid)).isdisjoint(puzzle.board.blanks())
    for (grid, caption), proof in zip(answers.answers, puzzle.proofs.values(), strict=True):
        assert f" {''.join(map(letters_in(grid).get, proof.letters))} fits" in caption


def test_a_blank_grid_has_the_rules_of_its_preset():
    short, classic, family = (game_pages(preset)[0].steps[0] for preset in (SHORT, CLASSIC, FAMILY))
    assert "4 letters" in short
    assert short.endswith("It may not start or stop next to another letter.")
    assert classic.endswith("A word may stop among letters.")
    assert "3 letters" in family
    assert family.endswith("Use everyday words only.")


def test_the_last_choice_wins_and_a_missing_list_is_named():
    printing = Printing((page := Page()).session)
    printing.choose(ToPractice("find", "hard"))
    printing.choose("family")
    page.wait()
    assert [sheet.grid.board.width for sheet in printing.pages] == [6]
    page.session.settings_store.keep(Settings(word_language="xx"))
    printing.choose(ToPractice("find", "easy"))
    page.wait()
    assert printing.pages == []
    assert "“xx”" in printing.status
