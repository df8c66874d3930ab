import random

import pytest

from game import Board, Game, Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.study.hints import hinting
from game.study.ideas import finding_ideas
from game.study.reasons import why_empty
from game.words.vocabulary import blocked_words
from game.work import finish
from tests.unit.test_review import played

C1 = Square(2, 0)


def hints(game):
    return finish(hinting(game))


def test_an_empty_square_comes_as_row_square_and_reason():
    row, square, reason = hints(played("XQ.X #### TE.T ####"))
    assert list(map(str, row.squares)) == ["A1", "B1", "C1", "D1"]
    assert square.squares == reason.squares == (C1,)
    assert reason.text == "C1 must stay empty. No word of 4 letters or more fits there."


def test_a_wrong_claim_comes_as_line_place_and_word():
    line, place, word = hints(played("T.NT# ##### ##### #####", "claim B1"))
    assert (len(line.squares), len(place.squares)) == (5, 4)
    assert "TENT" not in line.text + place.text
    assert (line.proof, place.proof, str(word.proof)) == (None, None, "TENT A1 across")


def test_a_right_claim_is_said_to_be_right():
    (only,) = hints(played("X.## #### #### ####", "claim B1"))
    assert only.text.startswith("The claim is right. There is no room")


def test_a_doubt_is_answered():
    board = "TE.T #### NES. ####"
    assert "concede" in hints(played(board, "write C1 E", "doubt", bluffing=True))[-1].text
    assert hints(played(board, "write C1 S", "doubt", bluffing=True))[-1].proof.word == "TEST"


def test_a_blocked_word_is_never_offered_but_still_fills_its_square():
    word = next(word for word in blocked_words() if len(word) == 4)
    game = played(f".{word[1:]} #### #### ####", lexicon=Lexicon.from_words([word]))
    (waiting,) = hints(game)
    (answering,) = hints(game.play("claim A1"))
    assert waiting.text.startswith("There is no square to claim.")
    assert answering.text == "A word fits A1, but not one that the game will suggest."
    assert answering.proof is None


def test_a_hint_does_not_spell_a_blocked_word_by_the_way():
    # D1 takes the T of TOAD or the Z of ZOAD, down. Across, the T would finish a blocked word.
    game = played("SHI.# ###O# ###A# ###D#", lexicon=Lexicon.from_words(["toad", "zoad"]))
    assert [idea.word for idea in finish(finding_ideas(game))] == ["ZOAD"]
    assert hints(game.play("claim D1"))[-1].proof.word == "ZOAD"


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ("XQ.X #### #### ####", "No word of 4 letters or more fits there."),
        ("X#.# #### #### ####", "There is no room for a word of 4 letters."),
        (
            "#Q.# ##.# ##.# ##.#",
            "There is no room for a word of 4 letters. A word must go through the Q next to it.",
        ),
        (
            "XQ.X ##.# ##.# ##.#",
            (
                "No word of 4 letters or more fits there."
                " A word must go through the Q or X next to it."
            ),
        ),
        (
            "XQ.... ###### ###### ######",
            ("No word of 4 letters or more fits there. A word must go through the Q next to it."),
        ),
    ],
)
def test_the_reason_says_why_open_space_does_not_help(rows, reason):
    game = played(rows)
    assert not legal_letters(game.board, C1, game.lexicon)
    assert why_empty(game.board, C1, game.rules) == reason


def test_a_finished_game_has_no_hints():
    assert hints(played("T.NT #### #### ####", "resign")) == ()


@pytest.mark.parametrize("seed", range(8))
def test_every_hint_of_a_random_game_is_true(seed):
    chance, lexicon, rules = random.Random(seed), Lexicon.bundled(), Rules(whole_words=seed > 4)
    game = Game(Board.blank(6, 6), lexicon, rules)

    def empty(board):
        return [at for at in board.blanks() if not legal_letters(board, at, lexicon, rules)]

    while not game.over:
        steps = hints(game)
        if empty(game.board):
            (square,) = steps[-1].squares
            assert square in empty(game.board)
            assert square in steps[0].squares
            game = game.play(f"claim {square}").play("accept")
            continue
        square = chance.choice(game.board.blanks())
        letter = chance.choice(sorted(legal_letters(game.board, square, lexicon, rules)))
        game = game.play(f"write {square} {letter}")
