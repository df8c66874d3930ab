"""What is printed."""

from datetime import date

import pytest

from game.rules.board import Square
from game.rules.presets import CLASSIC, FAMILY, SHORT
from game.screens.printing.drawing import SIDE, drawing
from game.screens.printing.form import Printer, Printing
from game.screens.printing.paper import game_pages, puzzle_pages
from tests.unit.filling import Filling
from tests.unit.harness import Page
from tools.check_puzzles import daily


def letters_in(grid):
    return {
        Square(given["x"] // SIDE, given["y"] // SIDE): text
        for _, text, given in drawing(grid)[1]
        if text and "class" in given
    }


@pytest.mark.parametrize("day", [1, 4, 7])
def test_every_printed_answer_is_the_best_one_and_the_task_shows_none(day):
    puzzle = daily(date(2027, 3, day))
    task, answers = puzzle_pages(puzzle, "A puzzle", "en")
    assert "No letter may touch a word’s ends." in task.note
    assert list(task.grid.ringed) == list(puzzle.best)
    assert set(letters_in(task.grid)).isdisjoint(puzzle.board.blanks())
    for line, (square, best) in zip(answers.answers, puzzle.best.items(), strict=True):
        assert line.startswith(f"{square} · {best} fits".replace("#", "No word"))


def test_a_blank_grid_has_the_rules_of_its_preset():
    short, classic, family = (game_pages(preset)[0].steps[0] for preset in (SHORT, CLASSIC, FAMILY))
    assert "4 letters" in short
    assert short.endswith("No letter may touch a word’s ends.")
    assert classic.endswith("Other letters may touch a word’s ends.")
    assert "3 letters" in family
    assert family.endswith("Use everyday words only.")


def test_the_last_choice_wins_a_missing_list_is_named_and_closing_clears_the_printer():
    page, loaded = Page(), []
    dialog = Filling(
        page, lambda: Printing(page.session.lists, "fr", Printer(loaded.append, print))
    )
    page.download_seconds = 3
    dialog.set("What to print", "Puzzle")
    dialog.set("What to print", "Blank grid")
    dialog.set("Board", "Family")
    page.wait(9)
    assert [sheet.grid.board.width for sheet in loaded[-1]] == [6]
    page.online = False
    dialog.set("What to print", "Puzzle")
    assert loaded[-1] == []
    assert dialog.form.status == "The word list “Français” is not here yet. No network."
    dialog.set("What to print", "Blank grid")
    dialog.form.close()
    assert loaded[-1] == []
