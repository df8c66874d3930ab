"""A word is refused for the reason that the player would give."""

import pytest

from game import Board, Lexicon, Rules
from game.rules.board import Square
from game.rules.presets import FAMILY
from game.rules.proof import nearest
from game.screens.menus.move_list import move_rows
from tests.unit.harness import Page
from tests.unit.played import preset_game


@pytest.mark.parametrize(
    ("row", "square", "word"),
    [
        ("......T.", "F4", "STRANGERS"),
        ("....TOP.", "D4", "STOPPINGS"),
        (".NT.....", "D4", "APPRENTICE"),
        (".E......", "A4", "STRANGERS"),
    ],
)
def test_a_word_that_agrees_with_the_letters_but_is_too_long_runs_off_the_board(row, square, word):
    board = Board((*["........"] * 3, row, *["........"] * 8))
    placing = nearest(word, board, Square.parse(square), Rules())
    assert placing.why == f"{word} would run off the board"
    assert placing.clash in board


def challenged_with_a_wide_word(game=None):
    page = Page(game)
    page.write("B1 E")
    page.claim("A1")
    page.press("Challenge")
    page.enter("neons")
    return page


def test_a_wide_word_in_family_is_real_but_not_everyday():
    page = challenged_with_a_wide_word(preset_game(FAMILY, Lexicon.bundled(), everyday=True))
    assert page.scene.detail == "NEONS is a real word, but not an everyday one."
    assert (page.scene.offer.label, len(page.table.notation)) == ("Allow it", 2)


def test_moves_says_that_a_wide_word_was_shown():
    rows = [text for _, _, text, _ in move_rows(challenged_with_a_wide_word().table.game)]
    assert rows[1] == "Blue showed NEONS, which now counts"
