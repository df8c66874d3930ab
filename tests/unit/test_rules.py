"""The public API, and what a refusal says."""

import subprocess
import sys
from pathlib import Path

import pytest

from game import Board, Game, IllegalMove, Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.fitting import proving
from game.screens.stage.word_entry import WordEntry
from game.work import finish

ENTICE = Board.parse("\n".join(["." * 12] * 4 + ["......S.....", "....ENTICE..", "......A....."]))
D6 = Square.parse("D6")


def play(*moves, board=ENTICE, **options):
    game = Game(board, Lexicon.bundled(), Rules(**options))
    for move in moves:
        game = game.play(move)
    return game


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["claim D6", "refute ENTIC E6 across"], "ENTIC from E6 across does not cover D6"),
        (["claim D6", "refute XENT D6 across"], "XENT is not in the word list"),
        (["claim D6", "refute TEN D6 across"], "needs 4 letters or more"),
        (["claim D6", "refute TEST D6 across"], "TEST would put S on F6, which holds N"),
        (["claim D6", "refute LENTICELLATE D6 across"], "LENTICELLATE would run off the board"),
        (["claim D6", "refute TENT D6 down"], "TENT must also go through the E next to D6"),
        (["claim D6", "refute TENT D3 down"], "TENT must also go through the E next to D6"),
        (
            ["claim B1", "accept", "claim A1", "refute TENT A1 across"],
            "TENT would cross the claimed square B1",
        ),
        (["claim D6", "pass"], "The claim on D6 needs an answer first"),
        (["write D6 Q"], "No word in the list puts Q on D6"),
        (["write E6 A"], "E6 already holds E"),
        (["write M1 A"], "M1 is off the board"),
        (["allow TENT"], "TENT is already in the word list"),
        (["accept"], "There is no claim to answer"),
        (["doubt"], "only in a game with bluffing"),
        (["resign", "pass"], "The game is over"),
    ],
)
def test_a_refusal_says_why(moves, why):
    game = play(*moves[:-1])
    with pytest.raises(IllegalMove, match=why):
        game.play(moves[-1])


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("write D6", "put it like “write G6 T”"),
        ("write 66 T", "“66” is not a square"),
        ("write D6 7", "“7” is not one letter"),
        ("refute TENT D6 sideways", "refute APPRENTICE A6 across"),
        ("allow IT'S", "use letters only"),
        ("allow " + "A" * 10_000, "longer than any board"),
        ("dance", "a move starts with one of accept"),
    ],
)
def test_text_that_is_no_move(text, why):
    with pytest.raises(IllegalMove, match=why) as refusal:
        play(text)
    assert len(str(refusal.value)) < 200


@pytest.mark.parametrize(
    ("word", "options", "why"),
    [
        ("ENTIC", {}, "ENTIC is not in the word list"),
        ("TEST", {}, "TEST would put S on F6, which holds N"),
        ("TENT", {"whole_words": True}, "TENT would run into the I on H6"),
    ],
)
def test_a_typed_word_is_refused_for_its_nearest_miss(word, options, why):
    entry = WordEntry(Game(ENTICE, Lexicon.bundled(), Rules(**options)), D6)
    entry.type(word)
    assert (entry.submit(), entry.refusal[: len(why)]) == (None, why)


def test_the_commonest_word_serves():
    proof = finish(proving(ENTICE, D6, Lexicon.bundled(), Rules(whole_words=True)))
    assert str(proof) == "APPRENTICE A6 across"
    lexicon = Lexicon.bundled()
    proof = finish(proving(ENTICE, D6, lexicon, Rules()))
    assert next(lexicon.matching(proof.word))[0] == 10


def test_a_game_never_changes():
    game = play()
    after = game.play("claim D6").play("accept").play("allow ZZYZX")
    assert (game.board, game.scores, game.pending) == (ENTICE, (0, 0), None)
    assert "ZZYZX" in after.lexicon
    assert "ZZYZX" not in game.lexicon
    with pytest.raises(AttributeError):
        game.scores = (9, 0)


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        (["pass", "pass"], (None, "two passes")),
        (["claim A1", "accept", "pass", "pass"], (0, "two passes")),
        (["claim A1", "accept", "resign"], (1, "resignation")),
        (["claim A1", "resign"], (0, "resignation")),
        (["write A1 Q", "doubt", "concede", "pass"], (1, "two passes")),
        (
            ["write A1 Q", "doubt", "concede", "write A1 Q", "doubt", "concede"],
            (None, "two passes"),
        ),
    ],
)
def test_outcome(moves, outcome):
    assert play(*moves, bluffing=True).outcome == outcome


def test_an_allowed_word_may_bring_new_letters_but_not_without_end():
    game = Game(Board.blank(4, 4), Lexicon.from_words(["tent"])).play("allow café")
    assert legal_letters(game.board, "D4", game.lexicon) == {"T", "É"}
    for start in range(0x4E00, 0x4E00 + 52, 13):
        game = game.play("allow " + "".join(map(chr, range(start, start + 13))))
    with pytest.raises(IllegalMove, match="56 different letters"):
        game.play("allow TENTS")


def test_lexicon_is_a_set_of_capitals():
    lexicon = Lexicon.from_words(["tent", " Tent\n", "", "straße", "cafe\u0301"])
    assert sorted(lexicon) == ["CAFÉ", "STRAẞE", "TENT"]
    assert len(lexicon) == 3
    assert "tent" in lexicon
    assert not any(word in lexicon for word in ["T.NT", "", "TEN", 7])
    assert list(Lexicon.unpack(lexicon.pack())) == list(lexicon)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: Board.blank(3, 12), "4 to 20"),
        (lambda: Board.blank(12, 21), "4 to 20"),
        (lambda: Board.parse(""), "4 to 20"),
        (lambda: Board.parse("....\n...\n....\n...."), "row 2 has 3 squares"),
        (lambda: Board.parse("....\n..7.\n....\n...."), "row 2 holds “7”"),
        (lambda: Rules(min_word=7), "2 to 6"),
        (lambda: Rules(whole_words="no"), "True or False"),
        (lambda: play(board=Board.blank(4, 5), min_word=6), "longer side"),
        (lambda: Lexicon.from_words(["it's"]), "more than letters"),
        (lambda: legal_letters(ENTICE, "A9", Lexicon.bundled()), "off the board"),
    ],
)
def test_bad_arguments_are_named(make, why):
    with pytest.raises(ValueError, match=why):
        make()


def test_the_computer_loads_on_first_use():
    code = (
        "import game, sys; assert 'game.players.bot' not in sys.modules; print(game.Bot.__name__)"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True) == "Bot\n"
