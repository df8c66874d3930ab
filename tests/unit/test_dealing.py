"""Dealt boards, and the stored forms of a game with a target."""

import re
from random import Random

import pytest

from game import Board, Lexicon, Rules, deal, legal_letters
from game.rules.blocked_words import shows_blocked_word
from game.rules.counting_words import everyday_words
from game.rules.presets import SPRINT
from tests.unit import twin
from tests.unit.played import new_game

ENGLISH = Lexicon.bundled()


def any_shape(random):
    width, height = (random.choice([4, 5, 7, 9, 13, 20]) for _ in range(2))
    shortest = random.randint(2, min(6, width, height))
    return width, height, Rules(shortest, random.random() < 0.6)


@pytest.mark.parametrize("language", ["en", "fr", "es", "de"])
@pytest.mark.parametrize("seed", range(6))
def test_a_deal_reads_like_beginnings_and_has_no_empty_square_or_blocked_word(language, seed):
    words = Lexicon.bundled(language)
    width, height, rules = any_shape(Random(f"{language} {seed}"))
    board = deal(width, height, words, rules, seed)
    assert (board.width, board.height) == (width, height)
    assert 0.5 < len(board.blanks()) / len(board.squares) < 0.9
    assert all(legal_letters(board, at, everyday_words(words), rules) for at in board.blanks())
    assert not shows_blocked_word(board, language=language)
    for run in re.findall(r"\w{2,}", " ".join(board.rows + board.columns)):
        assert any(any(words.matching(run + "." * more)) for more in range(1, 20)), run


@pytest.mark.parametrize("seed", range(12))
def test_a_tiny_list_is_dealt_with_no_square_that_the_twin_finds_empty(seed):
    random = Random(seed)
    words = ["TENT", *random.sample(["CATS", "DOGS", "HORSE", "RABBIT", "OX", "SHIT"], seed % 6)]
    width, height = random.randint(4, 9), random.randint(4, 9)
    rules = Rules(random.randint(2, 4), seed % 2 == 0)
    board = deal(width, height, Lexicon.from_words(words), rules, seed)
    assert board != Board.blank(width, height)
    assert not shows_blocked_word(board)
    for column, row in board.blanks():
        assert any(twin.proofs(board.rows, row, column, words, rules))


@pytest.mark.parametrize("words", [[], ["a"], ["rabbit"]])
def test_a_list_with_no_word_that_fits_leaves_the_board_blank(words):
    assert deal(4, 5, Lexicon.from_words(words), Rules(), 1) == Board.blank(4, 5)


def test_a_side_too_short_for_any_word_leaves_the_board_blank():
    assert deal(4, 6, ENGLISH, Rules(min_word=5), 1) == Board.blank(4, 6)


def test_a_seed_always_gives_the_same_board_and_other_seeds_give_others():
    boards = [deal(7, 7, ENGLISH, SPRINT.rules, seed) for seed in (1, 2, "5f3a9c01b2d7")]
    assert len(set(boards)) == 3
    assert deal(7, 7, Lexicon.bundled().narrowed(lambda _: -1), SPRINT.rules, 1) == boards[0]
    assert new_game(board=boards[0]).setup.dealt
    assert not new_game().setup.dealt
