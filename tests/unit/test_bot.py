"""The computer opponent, through whole games and set positions."""

import gc
import os
import subprocess
import sys
import weakref
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game import Board, Bot, Game, Lexicon, Rules, legal_letters
from game.players.levels import LEVEL_DESCRIPTIONS, LEVEL_NAMES, TRAITS
from game.rules.blocked_words import spells_blocked_word
from game.rules.board import BLANK, Square
from game.rules.moves import Claim, Concede, Doubt, Pass, Prove, Proving, Refute, Write
from game.rules.options import DEFAULT_RULES
from game.rules.setup import LEVELS, Player
from game.words.vocabulary import blocked_words, common, screening
from game.work import finish

ENGLISH = Lexicon.bundled()
TINY = Lexicon.from_words(["cats", "dogs", "horse", "rabbit"])
GREEK = Lexicon.from_words(["γάτα", "σκύλος", "νερό", "ψωμί", "και", "το", "θάλασσα", "άλογο"])
BLUFFING = Rules(bluffing=True)


def played(game, first, second):
    # A square is erased once at most for each other square that is filled.
    for _ in range(8 * len(game.board.squares)):
        if game.over:
            return game
        game = game.play((first, second)[game.to_act].choose(game))
    raise AssertionError("the game did not end")


def position(text, *moves, lexicon=ENGLISH, rules=DEFAULT_RULES):
    game = Game(Board.parse(text.replace("/", "\n")), lexicon, rules)
    for move in moves:
        game = game.play(move)
    return game


@cache
def moments(level, opponent, *, bluffing=False, games=12):
    """Each move of one level in some 7 by 7 games, with the game before it."""
    found = []
    for seed in range(games):
        start = Game(Board.blank(7, 7), ENGLISH, Rules(bluffing=bluffing))
        end = played(start, Bot(level, seed), Bot(opponent, seed))
        found += [(g.previous, g.last_move) for g in end.history[1:] if g.previous.to_act == 0]
    return found


def empties(game):
    return [
        square
        for square in game.board.blanks()
        if not legal_letters(game.board, square, game.lexicon, game.rules)
    ]


def test_every_level_has_a_name_a_description_and_traits():
    assert list(LEVEL_NAMES) == list(LEVEL_DESCRIPTIONS) == list(TRAITS) == list(LEVELS)


@pytest.mark.parametrize("level", [0, 6, -1, "3", 2.0, True, None, []])
def test_a_bad_level_is_refused(level):
    with pytest.raises(ValueError, match="level is 1 to 5"):
        Bot(level)


def test_a_bad_seed_is_refused():
    with pytest.raises(ValueError, match="whole number"):
        Bot(3, "seven")


def test_there_is_no_move_in_a_finished_game():
    with pytest.raises(ValueError, match="over"):
        Bot().choose(Game(Board.blank(4, 4), ENGLISH).play("resign"))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "lexicon",
    [ENGLISH, TINY, GREEK, Lexicon.from_words(["a"]), Lexicon.from_words(["shit", "hits"])],
    ids=["english", "tiny", "greek", "useless", "blocked"],
)
@pytest.mark.parametrize(
    ("width", "height", "rules"),
    [
        (4, 4, Rules()),
        (4, 9, Rules(min_word=2, bluffing=True)),
        (6, 6, Rules(min_word=3, whole_words=True)),
        (7, 4, Rules(min_word=6, whole_words=True, bluffing=True)),
    ],
)
def test_it_plays_legal_moves_to_the_end(level, lexicon, width, height, rules):
    start = Game(Board.blank(width, height), lexicon, rules)
    end = played(start, Bot(level, width), Bot(level % 5 + 1, -height))
    assert not {"allow", "resign"} & {move.verb for move in end.moves}
    assert not {m.proof.word for m in end.moves if isinstance(m, Proving)} & set(blocked_words())


def test_it_ends_a_game_on_the_largest_board():
    end = played(Game(Board.blank(20, 20), ENGLISH), Bot(5), Bot(1))
    assert end.outcome.winner == 0


def test_the_move_ignores_the_id_the_names_and_what_it_has_thought_before():
    end = played(Game(Board.blank(6, 6), ENGLISH, BLUFFING), Bot(5, 1), Bot(2, 2))
    setup = replace(end.setup, id="other", players=(Player("A", "A"), Player("B", "B")))
    twin = Game.start(setup, Lexicon.unpack(ENGLISH.pack()))
    for move in end.moves:
        twin = twin.play(move)
    for moment in reversed(twin.history[1:]):
        bot = (Bot(5, 1), Bot(2, 2))[moment.previous.to_act]
        assert bot.choose(moment.previous) == moment.last_move


def test_the_move_ignores_hash_randomisation():
    script = """
from game import *
for level in range(1, 6):
    game = Game(Board.blank(6, 6), Lexicon.bundled(), Rules(bluffing=True))
    while not game.over:
        game = game.play(Bot(level, 7).choose(game))
    print(*game.moves)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first == second
    assert first.count(b"write") > 50


@pytest.mark.parametrize("level", LEVELS)
def test_seeds_give_different_openings(level):
    game = Game(Board.blank(8, 8), ENGLISH)
    assert len({Bot(level, seed).choose(game) for seed in range(20)}) >= 6


def test_thinking_comes_in_steps_and_two_minds_can_take_turns():
    game = position("......../..ENTICE/......../........")
    works = {level: Bot(level, 3).thinking(game) for level in (4, 5)}
    moves, steps = {}, 0
    while len(moves) < 2:
        for level in works.keys() - moves.keys():
            try:
                next(works[level])
                steps += 1
            except StopIteration as stop:
                moves[level] = stop.value
    assert steps > 100
    assert moves == {level: Bot(level, 3).choose(game) for level in (4, 5)}


def test_its_caches_go_with_the_word_list():
    lexicon = Lexicon.from_words(["cats", "dogs"])
    played(Game(Board.blank(4, 4), lexicon), Bot(5), Bot(1))
    kept = [
        weakref.ref(part) for part in (lexicon, finish(screening(lexicon)), common(lexicon, 20))
    ]
    del lexicon
    gc.collect()
    assert [part() for part in kept] == [None] * 3


# Words


def test_it_refutes_with_the_commonest_word():
    refutations = [(game, move) for game, move in moments(5, 1) if isinstance(move, Refute)]
    assert len(refutations) > 10
    for game, move in refutations:
        size, _ = next(ENGLISH.matching(move.proof.word))
        square = game.pending.square
        commoner = common(finish(screening(ENGLISH)), size - 1)
        assert not legal_letters(game.board.with_mark(square, BLANK), square, commoner)


def test_a_low_level_misses_a_refutation_that_a_high_one_finds():
    game = position("#####/ONY.#/#####/....#", "claim D2")
    assert str(Bot(1).choose(game)) == "accept"
    assert str(Bot(5).choose(game)) == "refute ONYX A2 across"


@pytest.mark.parametrize("level", LEVELS)
def test_it_knows_a_word_that_was_allowed(level):
    game = position("ZQÑXJK./#######/#######/.......", "allow ZQÑXJKÉ", "claim G1")
    assert str(Bot(level).choose(game)) == "refute ZQÑXJKÉ A1 across"


def test_it_neither_says_a_blocked_word_nor_claims_its_square():
    words = Lexicon.from_words(["shit", "cats"])
    game = position("SHI./####/####/CAT.", lexicon=words)
    assert str(Bot(5).choose(game)) == "write D4 S"
    assert str(Bot(5).choose(game.play("claim D1"))) == "accept"


def test_it_does_not_spell_a_blocked_word_by_the_way():
    # D1 takes the T of TOAD or the Z of ZOAD, down. Across, the T would finish a blocked word.
    words = Lexicon.from_words(["toad", "zoad"])
    game = position("SHI.#/###O#/###A#/###D#", lexicon=words)
    assert {str(Bot(5, seed).choose(game)) for seed in range(10)} == {"write D1 Z"}
    words = Lexicon.from_words(["toad", "zoad", "cats"])
    game = position("SHI.#/###O#/###A#/###D#/CAT.#", "claim D1", lexicon=words)
    assert str(Bot(5).choose(game)) == "refute ZOAD D1 down"


@pytest.mark.parametrize(
    ("square", "letter", "spelt"), [("E1", "T", True), ("E1", "P", False), ("B3", "I", True)]
)
def test_a_blocked_word_is_seen_across_and_down_inside_a_run(square, letter, spelt):
    board = Board.parse("ASHI.A\n.H....\n......\n.T....")
    assert spells_blocked_word(board, Square.parse(square), letter) is spelt


# Levels


def test_level_1_errs_as_a_beginner_does():
    mine = moments(1, 2)
    claims = [(game, move.square) for game, move in mine if isinstance(move, Claim)]
    everyday = common(ENGLISH, 35)
    assert any(legal_letters(game.board, square, everyday) for game, square in claims)
    assert any(square in empties(game) for game, square in claims)
    writes = [(game, move) for game, move in mine if isinstance(move, Write)]
    assert any(empties(game) for game, _ in writes)  # overlooked
    assert any(set(empties(game.play(move))) - set(empties(game)) for game, move in writes)  # left


def test_level_5_claims_every_empty_square_and_no_other():
    for game, move in moments(5, 1):
        if isinstance(move, Claim):
            assert move.square in empties(game)
        elif isinstance(move, Write):
            assert not empties(game)
            assert not empties(game.play(move))


def test_level_5_sets_baits():
    baits = [
        square
        for game, move in moments(5, 4)[:20]
        if isinstance(move, Write)
        for after in [game.play(move)]
        for square in after.board.blanks()
        if not legal_letters(after.board, square, common(ENGLISH, 60))
        and legal_letters(after.board, square, ENGLISH)
    ]
    assert baits


# Any letter in these two rows empties the square above or below it. A claim in column A or F ends
# there; one in column C or D leaves no room for a word, and so opens five more.
NO_SAFE_LETTER = ".#####/######/....../......"


@pytest.mark.parametrize("seed", range(5))
def test_level_5_behind_gives_away_the_shortest_chain_of_claims(seed):
    game = position(NO_SAFE_LETTER, "claim A1", "accept", "pass")
    assert str(Bot(5, seed).choose(game).square) in {"A3", "A4", "F3", "F4"}


def test_level_5_passes_rather_than_give_its_lead_away():
    assert Bot(5).choose(position(NO_SAFE_LETTER, "claim A1", "accept")) == Pass()


def test_level_5_passes_to_win_but_not_to_draw_or_lose():
    board = ".###/####/####/...."
    assert Bot(5).choose(position(board, "claim A1", "accept", "write A4 S", "pass")) == Pass()
    assert isinstance(Bot(5).choose(position("####/####/####/....", "pass")), Write)
    assert isinstance(Bot(5).choose(position(board, "claim A1", "accept", "pass")), Write)


def test_level_5_does_not_end_the_game_on_a_conceded_bluff():
    game = position("ONY./####/####/....", "write D1 Q", "doubt", "concede", rules=BLUFFING)
    assert isinstance(Bot(5).choose(game), Write)


def test_level_5_does_not_pass_early():
    for game, move in moments(5, 4) + moments(5, 3, bluffing=True):
        if move == Pass():
            assert len(game.board.blanks()) < 49 / 3


@pytest.mark.parametrize("level", LEVELS)
def test_it_writes_beside_other_letters(level):
    writes = [(g, m) for g, m in moments(level, 3, games=2) if isinstance(m, Write)]
    assert sum(any(g.board.adjoining(m.square)) for g, m in writes) >= 0.8 * len(writes) > 0


# Bluffing


def test_level_5_doubts_a_bluff_and_only_a_bluff():
    board = "ONY./####/..../...."
    assert Bot(5).choose(position(board, "write D1 Q", rules=BLUFFING)) == Doubt()
    assert Bot(5).choose(position(board, "write D1 X", rules=BLUFFING)) != Doubt()


def test_it_proves_a_doubted_letter_or_concedes():
    board = "ONY./####/..../...."
    honest = position(board, "write D1 X", "doubt", rules=BLUFFING)
    assert str(Bot(5).choose(honest)) == "prove ONYX A1 across"
    assert Bot(5).choose(position(board, "write D1 Q", "doubt", rules=BLUFFING)) == Concede()


@pytest.mark.parametrize("level", LEVELS)
def test_it_bluffs_and_doubts_now_and_then(level):
    mine = moments(level, 3, bluffing=True)
    writes = [(game, move) for game, move in mine if isinstance(move, Write)]
    bluffs = [m for g, m in writes if m.letter not in legal_letters(g.board, m.square, ENGLISH)]
    assert 0 < len(bluffs) < len(writes) / 5
    assert any(move == Doubt() for _, move in mine)
    assert all(move.proof.word in ENGLISH for _, move in mine if isinstance(move, Prove))
