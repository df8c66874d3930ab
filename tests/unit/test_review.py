import random

import pytest

from game import Board, Game, Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.fitting import proving
from game.screens.review.inspector import inspecting
from game.study.review import reviewing
from game.words.vocabulary import blocked_words
from game.work import finish

WORDS = Lexicon.from_words(["tent", "test", "nest", "sent", "stet"])
# Red is 3 behind and has passed. A doubt would score 2, and the conceded letter end the game.
BLUFF_AFTER_A_PASS = (
    "T.NT #### NES. #### .#.# #.## TE.T",
    *("claim A5", "accept", "claim C5", "accept", "claim B6", "accept", "write D3 T"),
    *("pass", "write B1 S"),
)


def played(rows, *moves, lexicon=WORDS, **rules):
    game = Game(Board.parse(rows.replace(" ", "\n")), lexicon, Rules(**rules))
    for move in moves:
        game = game.play(move)
    return game


def notes(game):
    """Each note as (move number, seat, kind, squares, word)."""
    return [
        (
            number,
            moment.seat,
            note.kind,
            " ".join(map(str, note.squares)),
            note.proof and note.proof.word,
        )
        for number, moment in enumerate(finish(reviewing(game)).moments, 1)
        for note in moment.notes
    ]


def test_a_missed_square_is_one_fault_for_each_player():
    game = played("XX.X #### TE.T #### NES.", "write C3 N", "write D5 T", "pass", "pass")
    assert notes(game) == [(1, 0, "missed", "C1", None), (2, 1, "missed", "C1", None)]


def test_a_letter_that_empties_a_square_gives_it_away():
    game = played("T.NT #.## #.## #.##", "write B1 E", "claim B2", "accept", "resign")
    assert notes(game) == [(1, 0, "gave away", "B2 B3 B4", "NEST"), (2, 1, "found", "B2", None)]


def test_an_accepted_wrong_claim_shows_its_word():
    game = played("T.NT #### NES. ####", "claim B1", "accept", "write D3 T")
    assert notes(game) == [(1, 0, "wrong claim", "B1", "TENT"), (2, 1, "let through", "B1", "TENT")]


def test_a_refutation_is_sound():
    game = played("T.NT #### #### ####", "claim B1", "refute TENT A1 across")
    assert notes(game)[1] == (2, 1, "refuted", "B1", "TENT")


def test_a_doubt_and_its_answer_are_not_judged():
    moves = "write B1 E", "doubt", "prove TENT A1 across", "resign"
    game = played("T.NT #### NES. ####", *moves, bluffing=True)
    assert notes(game) == []


def test_a_square_that_an_added_word_fills_brings_no_praise_or_blame_before_that():
    start = "V..G #### NES. ####", "write D3 T", "pass"
    game = played(*start, "claim C1", "allow VLOG", "refute VLOG A1 across", "resign")
    assert [note[2] for note in notes(game) if "C1" in note[3]] == ["refuted"]
    accepted = played(*start, "claim C1", "accept", "resign")
    assert [note[2] for note in notes(accepted) if "C1" in note[3]] == ["missed", "missed", "found"]


def test_a_mistake_that_only_a_blocked_word_shows_is_not_counted():
    word = next(word for word in blocked_words() if len(word) == 4)
    lexicon = Lexicon.from_words([word])
    game = played(f".{word[1:]} #### #### ####", "claim A1", "accept", lexicon=lexicon)
    assert notes(game) == []
    assert finish(inspecting(game, Square(0, 0))).proofs == {word[0]: None}


def test_a_square_that_only_a_blocked_word_kept_alive_is_not_given_away():
    word = next(word for word in blocked_words() if len(word) == 4 and word[0] != "Q")
    lexicon = Lexicon.from_words([word, "QQQZ"])
    board = f"..{word[2:]} Q### Q### Z###"
    assert notes(played(board, "write A1 Q", "resign", lexicon=lexicon)) == []


def test_a_letter_is_no_mistake_when_every_letter_gives_a_square_away():
    board = "TEN..ENT ######## ######## ########"  # each T would touch the other word's end
    game = played(board, "write D1 T", "claim E1", "accept", whole_words=True)
    review = finish(reviewing(game))
    assert notes(game)[0][2] == "squeezed"
    assert (review.mistakes, review.cost(1, review.moments[0].notes[0].squares)) == ([], 1)


def test_a_declined_pass_misses_nothing_and_the_player_who_declined_does():
    game = played("XX.X #### TE.T ####", "pass", "decline", "claim C1", "accept", "write C3 N")
    assert notes(game) == [(2, 1, "missed", "C1", None), (3, 0, "found", "C1", None)]


def test_a_game_that_is_not_over_has_no_review():
    with pytest.raises(ValueError, match="over"):
        finish(reviewing(played("T.NT #### #### ####", "claim B1")))


def test_a_marked_square_is_explained_as_it_was_when_blank():
    game = played("TE.T #### #### ####", "write C1 N")
    explanation = finish(inspecting(game, Square(2, 0)))
    assert explanation.game is game.previous
    assert {letter: proof.word for letter, proof in explanation.proofs.items()} == {
        "N": "TENT",
        "S": "TEST",
    }


@pytest.mark.parametrize("seed", range(12))
def test_the_review_agrees_with_the_referee_at_every_move(seed):
    chance, lexicon = random.Random(seed), Lexicon.bundled()
    rules = Rules(min_word=3 + seed % 3, whole_words=seed % 2 == 1)
    game = Game(Board.blank(6, 5), lexicon, rules)
    while not game.over:
        square = chance.choice(game.board.blanks())
        letters = sorted(legal_letters(game.board, square, lexicon, rules))
        if letters and chance.random() < 0.9:
            game = game.play(f"write {square} {chance.choice(letters)}")
            continue
        proof = finish(proving(game.board, square, lexicon, rules))
        answer = f"refute {proof}" if proof and chance.random() < 0.5 else "accept"
        game = game.play(f"claim {square}").play(answer)

    for moment in finish(reviewing(game)).moments:
        board = moment.game.board
        fitting = {at: legal_letters(board, at, lexicon, rules) for at in board.blanks()}
        assert list(moment.empty) == [square for square in fitting if not fitting[square]]
        for square in list(fitting)[:1]:
            assert set(finish(inspecting(moment.game, square)).proofs) == fitting[square]


def test_with_a_target_nobody_is_blamed_for_the_squares_left():
    game = Game(Board.parse(".#.#\n####\n.###\n####"), WORDS, Rules(), target=1)
    game = game.play("claim A1").play("accept")
    assert notes(game) == [(1, 0, "found", "A1", None)]
