"""Head starts, time, everyday words, nearest misses, and arguments of the wrong type."""

import pytest

from game import Board, Bot, Game, IllegalMove, Lexicon, Rules, deal, legal_letters
from game.rules.board import Square
from game.rules.errors import DoesNotFit
from game.rules.proof import nearest, placements
from game.rules.setup import Player
from tests.unit.played import WORDS, new_game

ENGLISH, BLANK, D6 = Lexicon.bundled(), Board.blank(), Square.parse("D6")
ROWS = ["......S.....", "....ENTICE..", "......A....."]
EXAMPLE = Board.parse("\n".join(["." * 12] * 4 + ROWS + ["." * 12] * 5))


def test_a_head_start_counts_for_the_result():
    game = Game(BLANK, WORDS, Rules(), head_start=(0, 3))
    for move in ("claim A1", "accept", "pass", "pass"):
        game = game.play(move)
    assert (game.scores, game.outcome) == ((1, 3), (1, "two passes"))


@pytest.mark.parametrize("points", [(0, 21), (-1, 0), (1.5, 0), (True, 0), (1,), (1, 2, 3)])
def test_a_head_start_is_two_whole_numbers_up_to_twenty(points):
    with pytest.raises(ValueError, match="head start"):
        Game(BLANK, WORDS, Rules(), points)


def test_a_target_ends_the_game_once_nothing_awaits_an_answer():
    claimed = Game(BLANK, WORDS, Rules(), (1, 0), target=2).play("claim A1")
    assert (claimed.scores, claimed.over) == ((2, 0), False)
    assert repr(claimed.play("accept").outcome) == "Outcome(winner=0, reason='target')"
    assert claimed.play("refute TENT A1 across").outcome == (1, "target")


@pytest.mark.parametrize("target", [0, 3, 100, -1, 7.0, True, "7", [7]])
def test_a_target_is_a_whole_number_above_both_head_starts_and_up_to_99(target):
    with pytest.raises(ValueError, match="from 4 to 99 points"):
        Game(BLANK, WORDS, Rules(), (0, 3), target)


def test_whoever_must_answer_loses_on_time_whatever_the_score():
    game = new_game("claim A1", "timeout", head_start=(0, 9))
    assert (game.outcome, game.pending) == ((0, "time"), None)


def test_a_real_word_outside_the_everyday_ones_is_named_so_and_can_be_allowed():
    game = new_game("claim A1", lexicon=ENGLISH, everyday=True)
    assert ("ZEBU" in game.word_list, "ZEBU" in game.lexicon) == (True, False)
    with pytest.raises(IllegalMove, match="ZEBU is a real word, but not an everyday one"):
        game.play("refute ZEBU A1 across")
    with pytest.raises(IllegalMove, match="ZZZZ is not in the word list"):
        game.play("refute ZZZZ A1 across")
    assert game.play("allow ZEBU").play("refute ZEBU A1 across").scores == (0, 2)


def test_every_word_of_a_list_without_ranks_is_everyday():
    assert len(new_game(everyday=True).lexicon) == len(WORDS)


def test_a_letter_of_another_alphabet_is_named_and_tests_no_square():
    with pytest.raises(IllegalMove, match="Ж is not a letter of this word list") as refusal:
        new_game("write A1 ж")
    assert not isinstance(refusal.value, DoesNotFit)


@pytest.mark.parametrize(
    ("word", "place", "clash", "why"),
    [
        ("ENTICE", "E6 across", "D6", "ENTICE from E6 across does not cover D6"),
        ("TINT", "D6 across", "E6", "holds E"),
        ("FALLON", "A6 across", "E6", "FALLON would put O on E6"),
        ("APPRENTICESHIP", "A6 across", "L6", "would run off the board"),
        ("APPRENTICE", "A6 across", "None", ""),
        ("APPRE", "A6 across", "None", ""),
        ("TE", "D6 across", "None", ""),
    ],
)
def test_a_word_is_laid_where_it_was_most_likely_meant(word, place, clash, why):
    placing = nearest(word, EXAMPLE, D6, Rules())
    assert (str(placing.proof), str(placing.clash)) == (f"{word} {place}", clash)
    assert why in placing.why if why else not placing.why
    assert (placing.proof in placements(word, EXAMPLE, D6, Rules(min_word=2))) == (not why)


def test_a_doubted_letter_draws_the_word_to_itself():
    board = EXAMPLE.with_mark(D6, "R")
    assert nearest("TENT", board, D6, Rules(), "R")[1:] == (D6, "TENT has no R in it")
    assert str(nearest("CURRENT", board, D6, Rules(), "R").proof) == "CURRENT A6 across"


def test_a_level_is_any_tenth():
    assert [repr(Player("C", "C", level).level) for level in (1.1 + 0.1, 3.0)] == ["1.2", "3"]
    for level in (0.9, 2.55, float("nan"), float("inf")):
        with pytest.raises(ValueError, match="level is 1 to 5"):
            Player("C", "C", level)


CALLS = {
    "Game": (Game, [BLANK, WORDS, Rules(), (0, 0)]),
    "deal": (deal, [4, 4, WORDS, Rules(), 1]),
    "legal_letters": (legal_letters, [BLANK, "A1", WORDS, Rules()]),
    "from_record": (Game.from_record, [new_game().to_record(), WORDS]),
    "parse": (Board.parse, [str(BLANK)]),
    "blank": (Board.blank, [4, 4]),
    "from_words": (lambda word: Lexicon.from_words([word]), ["tent"]),
    "from_bytes": (Lexicon.from_bytes, [b"tent"]),
    "bundled": (Lexicon.bundled, ["en"]),
    "choose": (Bot(1, 1).choose, [new_game()]),
}


@pytest.mark.parametrize("name", CALLS)
def test_an_argument_of_the_wrong_type_is_a_type_error(name):
    call, arguments = CALLS[name]
    for at in range(len(arguments)):
        for wrong in (None, object(), 4.5):
            with pytest.raises(TypeError):
                call(*arguments[:at], wrong, *arguments[at + 1 :])


def test_what_is_no_move_or_option_is_still_a_value_error():
    with pytest.raises(IllegalMove):
        new_game().play(None)
    with pytest.raises(ValueError, match="shortest word"):
        Rules("4")
    with pytest.raises(ValueError, match="True or False"):
        Rules(whole_words=[])
