"""The computer opponent, through whole games and set positions."""

import gc
import os
import subprocess
import sys
import weakref
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import mean

import pytest

from game import Board, Bot, Game, Lexicon, Rules, deal, legal_letters
from game.players.opponents import OPPONENTS
from game.players.overlooking import oddness
from game.players.situation import shows_words, sizing_up
from game.players.skills import skill_of
from game.rules.blocked_words import shows_blocked_word, spells_blocked_word
from game.rules.board import BLANK, Square
from game.rules.fitting import has_proof
from game.rules.moves import (
    Accept,
    Claim,
    Concede,
    Decline,
    Doubt,
    Pass,
    Prove,
    Proving,
    Refute,
    Write,
)
from game.rules.options import DEFAULT_RULES
from game.rules.presets import FAMILY, SPRINT
from game.rules.proof import placed
from game.rules.setup import Player
from game.words.child_words import for_children
from game.words.vocabulary import blocked_words, removing_blocked, up_to_size
from game.work import finish

LEVELS = range(1, 6)
ENGLISH = Lexicon.bundled()
TINY = Lexicon.from_words(["cats", "dogs", "horse", "rabbit"])
GREEK = Lexicon.from_words(["γάτα", "σκύλος", "νερό", "ψωμί", "και", "το", "θάλασσα", "άλογο"])
BLUFFING = Rules(bluffing=True)
WHOLE = Rules(whole_words=True)
SPRINT_BOARD = deal(7, 7, ENGLISH, WHOLE, 1)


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
def moments(level, opponent, *, bluffing=False, games=5):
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


def test_every_tenth_is_a_level_and_plays_unlike_the_last():
    start = Game(Board.blank(5, 5), ENGLISH, WHOLE)
    bots = [Bot(1 + 0.1 * step) for step in range(41)]
    assert len({skill_of(round(bot.level * 10)) for bot in bots}) == 41
    assert all(played(start, bot, bot).over for bot in bots[1::6])
    assert played(start, Bot(3), Bot(2)).moves == played(start, Bot(3.0), Bot(2.0)).moves


@pytest.mark.parametrize("level", [0, 0.9, 5.1, 6, -1, 2.55, float("nan"), "3", True, None, []])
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
    end = played(Game(Board.blank(20, 20), ENGLISH), Bot(2.9), Bot(1))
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
    print(*game.moves, deal(7, 7, game.lexicon, game.rules, level))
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
        weakref.ref(part)
        for part in (lexicon, finish(removing_blocked(lexicon)), up_to_size(lexicon, 20))
    ]
    del lexicon
    gc.collect()
    assert [part() for part in kept] == [None] * 3


# Words


def test_it_refutes_with_the_commonest_word():
    claimed = [Game(SPRINT_BOARD, ENGLISH, WHOLE).play(Claim(at)) for at in SPRINT_BOARD.blanks()]
    refutations = [(game, Bot(5).choose(game)) for game in claimed]
    for game, move in refutations:
        size, _ = next(ENGLISH.matching(move.proof.word))
        square = game.pending.square
        commoner = up_to_size(finish(removing_blocked(ENGLISH)), size - 1)
        assert not legal_letters(game.board.with_mark(square, BLANK), square, commoner, WHOLE)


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
    everyday = up_to_size(ENGLISH, 35)
    assert any(legal_letters(game.board, square, everyday) for game, square in claims)
    assert any(square in empties(game) for game, square in claims)
    writes = [(game, move) for game, move in mine if isinstance(move, Write)]
    assert any(empties(game) for game, _ in writes)  # overlooked
    assert any(set(empties(game.play(move))) - set(empties(game)) for game, move in writes)  # left


def test_level_5_claims_every_empty_square_and_no_other():
    for game, move in moments(5, 1):
        if isinstance(move, Claim):
            # Told to write where only a blocked word fits, it claims instead.
            assert not legal_letters(game.board, move.square, finish(removing_blocked(ENGLISH)))
        elif isinstance(move, Write):
            assert not empties(game)
            assert len(game.board.blanks()) <= 12 or not empties(game.play(move))


# Any letter in these two rows empties the square above or below it. A claim in column A or F ends
# there; one in column C or D leaves no room for a word, and so opens five more.
NO_SAFE_LETTER = ".#####/######/....../......"


@pytest.mark.parametrize("seed", range(5))
def test_level_5_gives_away_the_shortest_chain_of_claims(seed):
    game = position(NO_SAFE_LETTER, "claim A1", "accept", "pass", "decline")
    assert str(Bot(5, seed).choose(game).square) in {"A3", "A4", "F3", "F4"}


def test_level_5_does_not_end_the_game_on_a_conceded_bluff():
    game = position("ONY./####/####/....", "write D1 Q", "doubt", "concede", rules=BLUFFING)
    assert isinstance(Bot(5).choose(game), Write)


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


@pytest.mark.parametrize("level", LEVELS)
def test_it_can_prove_every_letter_that_was_no_bluff(level):
    proved = 0
    for seed in range(6):
        bot, game = Bot(level, seed), Game(Board.blank(6, 6), ENGLISH)
        while len(game.board.blanks()) > 24 and Refute not in map(type, game.moves):
            if isinstance(move := bot.choose(game), Write):
                doubted = Game(game.board, ENGLISH, BLUFFING).play(move).play("doubt")
                assert isinstance(bot.choose(doubted), Prove)
                proved += 1
            game = game.play(move)
    assert proved > 10


def test_it_bluffs_with_the_commonest_letters_of_its_list():
    words = Lexicon.from_words(["γδεζ", "δεζγ", "ηθικ", "κιθη", "λμγδ", "μλδγ", "γγαβ"])
    games = [
        played(Game(Board.blank(6, 6), words, BLUFFING), Bot(3, n), Bot(3, -n)) for n in range(12)
    ]
    bluffs = {
        write.letter
        for game in games
        for moment in game.history[1:]
        if isinstance(write := moment.last_move, Write)
        and write.letter not in legal_letters(moment.previous.board, write.square, words)
    }
    assert bluffs
    assert not bluffs & set("αβ".upper())


# People


def test_it_never_makes_a_claim_that_a_shown_word_refutes():
    board = "MIAO.S/######/MI.OWS/######/......"
    forgetful = position(board)
    assert {Bot(1.8, seed).choose(forgetful).verb for seed in range(60)} >= {"claim"}
    game = position(board, "claim E1", "refute MIAOWS A1 across", "write A5 S")
    assert "claim" not in {Bot(1.8, seed).choose(game).verb for seed in range(60)}
    assert str(Bot(1).choose(game.play("claim C3"))) == "refute MIAOWS A3 across"


def known(level, seed, lexicon=ENGLISH):
    game = Game(Board.blank(8, 8), lexicon)
    return set(finish(sizing_up(game, skill_of(level * 10), None, seed)).spoken.words)


def test_each_seed_is_sure_of_common_words_and_patchy_on_rarer_ones():
    one, other = known(3, 1), known(3, 2)
    assert {
        word for word in up_to_size(finish(removing_blocked(ENGLISH)), 20) if 4 <= len(word) <= 8
    } <= one & other
    assert len(one - other) > len(one) / 10
    assert known(2, 1) < one < known(4, 1) < known(5, 1) == known(5, 2)


def test_levels_know_more_and_more_of_a_list_without_ranks_and_all_of_a_short_one():
    imported = Lexicon.from_words(word for word in up_to_size(ENGLISH, 10) if 4 <= len(word) <= 8)
    assert set() < known(1, 1, imported) < known(3, 1, imported) < known(5, 1, imported)
    assert known(1, 1, TINY) == set(TINY)


def family(text="....../....../....../....../....../......", *moves):
    start = position(text, rules=FAMILY.rules)
    game = Game.start(replace(start.setup, everyday=True), ENGLISH)
    for move in moves:
        game = game.play(move)
    return game


def words_in_mind(bot, end):
    for moment in end.history:
        if isinstance(write := moment.last_move, Write):
            yield moment.previous, write, finish(bot.word_in_mind(moment.previous, write))


@cache
def sprint_letters(level):
    """Each letter of three Sprints between equals, with the game before it and its word."""
    found = []
    for seed in range(3):
        start = Game(deal(7, 7, ENGLISH, WHOLE, seed), ENGLISH, WHOLE, target=SPRINT.target)
        bot = Bot(level, seed)
        found += words_in_mind(bot, played(start, bot, bot))
    return found


@pytest.mark.parametrize("level", OPPONENTS)
def test_every_letter_is_written_for_a_word(level):
    assert len(sprint_letters(level)) > 20
    for game, write, proof in sprint_letters(level):
        assert proof.word in ENGLISH
        assert not placed(proof, game.board, write.square, game.rules, write.letter).why
        assert not shows_blocked_word(game.board, proof.letters)


def test_it_shows_its_words_at_once_only_at_level_1_and_in_family_and_never_with_bluffing():
    plain, bluffing = (Game(Board.blank(4, 4), ENGLISH, rules) for rules in (WHOLE, BLUFFING))
    assert shows_words(plain, Bot(1).habit)
    assert shows_words(family(), Bot(4).habit)
    assert not shows_words(plain, Bot(1.1).habit)
    assert not shows_words(bluffing, Bot(1).habit)


def traps(level):
    """The squares whose only everyday word is one that it had in mind, in an odd pattern."""
    everyday = up_to_size(ENGLISH, 35)
    for game, write, proof in sprint_letters(level):
        after = game.play(write)
        pattern = "".join(after.board[square] for square in proof.letters)
        if oddness(pattern) >= 2 and [word for _, word in everyday.matching(pattern)] == [
            proof.word
        ]:
            yield after, proof


def test_the_lover_of_traps_sets_far_more_than_a_level_that_sets_none():
    assert len(list(traps(4))) / len(sprint_letters(4)) > 0.25
    assert len(list(traps(2))) / len(sprint_letters(2)) < 0.1


def test_it_springs_its_trap_with_the_word_that_it_had_in_mind():
    bot, sprung = Bot(4, 0), 0
    for seed in range(8):
        game = Game(deal(7, 7, ENGLISH, WHOLE, seed), ENGLISH, WHOLE)
        write = bot.choose(game)
        word = finish(bot.word_in_mind(game, write))
        after = game.play(write)
        for square in after.board.blanks():
            if not placed(word, after.board, square, WHOLE).why:
                assert bot.choose(after.play(Claim(square))) == Refute(word)
                sprung += 1
    assert sprung > 8


def test_level_5_writes_for_well_known_words_until_the_squeeze():
    words = [word.word for game, _, word in sprint_letters(5) if len(game.board.blanks()) > 28]
    assert words
    assert all(word in up_to_size(ENGLISH, 50) for word in words)


def test_one_opponent_loves_long_words_and_one_rare_letters():
    def length(level):
        return mean(len(word.word) for *_, word in sprint_letters(level))

    def rare(level):
        return mean(write.letter in "JKQVWXZ" for _, write, _ in sprint_letters(level))

    assert length(2.5) > length(2.4) + 0.5
    assert rare(3.2) > 2 * rare(3.1)


def test_in_family_it_says_a_word_fit_for_a_child_whenever_one_will_do():
    fit, said = for_children(ENGLISH), []
    for seed in range(6):
        bot = Bot(3, seed)
        end = played(family(), bot, Bot(1, seed + 1))
        said += [(g, w.square, w.letter, p) for g, w, p in words_in_mind(bot, end) if p]
        said += [
            (g.previous, g.previous.pending.square, BLANK, g.last_move.proof)
            for g in end.history
            if isinstance(g.last_move, Refute)
        ]
    assert sum(letter == BLANK for _, _, letter, _ in said) >= 3
    for game, square, letter, proof in said:
        assert proof.word in fit or not has_proof(game.board, square, fit, game.rules, letter)


# Overlooking


def accepting(pattern, level=3):
    """Of 40 opponents, how many would let a claim on the pattern's first blank stand."""
    wall = "#" * len(pattern)
    game = position(f"{pattern}/{wall}/{wall}/{wall}", rules=Rules(min(6, len(pattern)), True))
    game = game.play(f"claim {game.board.blanks()[0]}")
    return sum(Bot(level, seed).choose(game) == Accept() for seed in range(40))


def test_it_overlooks_a_word_in_odd_letters_and_never_one_that_is_plainly_begun():
    assert accepting("LANGUAG.") == accepting("LANG....") == accepting("TALE...") == 0
    assert 0 < accepting("CI.C.IT") < accepting(".IRC.I.") <= 40
    assert accepting(".IRC.I.", level=4.5) < accepting(".IRC.I.")
    assert accepting(".IRC.I.", level=5) == 0


def test_it_never_overlooks_a_pattern_that_several_common_words_fit():
    assert accepting(".A..E.") == accepting("..T.", level=2) == 0


def claims(game, level=3):
    """Of 40 opponents, how many would claim."""
    return sum(Bot(level, seed).choose(game).verb == "claim" for seed in range(40))


SIX = Rules(6, True)


def test_it_falls_for_a_fresh_trap_but_sets_aside_one_that_the_opponent_left():
    rows = ".IRC.I./#######/......./#######/......."
    fresh = position(rows.replace(".IRC.I.", ".IRC..."), "write F1 I", rules=SIX)
    assert claims(fresh) > 2 * claims(position(rows, "write A3 S", rules=SIX))


def test_being_caught_makes_it_warier_at_once_but_the_rash_one_hardly():
    rows = "TEN./####/QZX./####/..../####/...."
    calm = position(rows, "write D1 T", "write A5 S")
    caught = position(rows, "claim D1", "refute TENT A1 across", "write A5 S")
    assert claims(caught, 4) < 0.7 * claims(calm, 4)
    assert claims(caught, 1.8) > 1.5 * claims(caught, 1.7)


def test_it_never_overlooks_a_word_that_was_shown():
    rows = ".IRC.I./#######/.IRC.I./#######"
    shown = position(rows, "claim A1", "refute CIRCUIT A1 across", "write E1 U", rules=SIX)
    assert claims(shown) == 0 < claims(position(rows, rules=SIX))
    for seed in range(20):
        assert Bot(3, seed).choose(shown.play("claim A3")).verb == "refute"


def test_it_plays_a_wide_word_only_once_it_has_seen_it():
    rows, wide = "BEAKLES./########/BEAKLES./########", Lexicon.bundled(wide=True)
    rules = Rules(6, True)
    assert Bot(5).choose(position(rows, "claim H1", lexicon=wide, rules=rules)) == Accept()
    moves = "claim H1", "allow BEAKLESS", "refute BEAKLESS A1 across", "claim H3"
    assert str(Bot(2).choose(position(rows, *moves, rules=rules))) == "refute BEAKLESS A3 across"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("shortest", [2, 6])
def test_an_open_board_never_looks_empty(level, shortest):
    game = Game(Board.blank(6, 6), ENGLISH, Rules(shortest))
    assert {Bot(level, seed).choose(game).verb for seed in range(10)} == {"write"}


# A target


def racing(text, head_start, target, rules=DEFAULT_RULES):
    return Game(Board.parse(text.replace("/", "\n")), ENGLISH, rules, head_start, target)


def test_it_takes_the_sure_point_before_it_risks_a_challenge():
    game = racing("QZX./####/####/.###", (0, 0), 7)
    assert {str(Bot(4.5, seed).choose(game)) for seed in range(10)} == {"claim A4"}


def test_it_dares_fewer_claims_when_a_wrong_one_would_lose_the_game():
    def claims(points):
        game = racing("QZX./####/####/....", (0, points), 7)
        return sum(Bot(4.5, seed).choose(game).verb == "claim" for seed in range(30))

    assert 0 < claims(5) < claims(4) == claims(6) == 30


def test_it_does_not_bluff_when_being_caught_would_lose_the_game():
    def bluffs(points):
        game = racing("TEN./####/####/....", (0, points), 7, BLUFFING)
        writes = [Bot(3, seed).choose(game) for seed in range(60)]
        return sum(w.letter not in legal_letters(game.board, w.square, ENGLISH) for w in writes)

    assert bluffs(4) > bluffs(5) == 0


# Offers to stop

OPEN_ROW = "####/####/####/...."
NOTHING_LEFT = "TEN./####/####/.ENT"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("rows", "points", "answer"),
    [
        (OPEN_ROW, (0, 1), Pass()),
        (OPEN_ROW, (0, 0), Decline()),
        (OPEN_ROW, (1, 0), Decline()),
        (NOTHING_LEFT, (0, 0), Pass()),
        (NOTHING_LEFT, (1, 0), Decline()),
        (".###/####/####/####", (0, 0), Claim(Square(0, 0))),
    ],
)
def test_it_stops_to_win_or_to_draw_a_spent_game_and_otherwise_plays_on(
    level, rows, points, answer
):
    assert Bot(level).choose(racing(rows, points, None).play("pass")) == answer


@pytest.mark.parametrize("level", LEVELS)
def test_it_offers_only_in_a_spent_game_that_it_is_not_losing_and_only_once(level):
    rows = "TEN./####/.ENT/####/TIN./####/.INT"
    bot, game = Bot(level), position(rows)
    assert bot.choose(game) == Pass()
    assert bot.choose(game.play("pass").play("decline")).verb == "write"
    assert bot.choose(game.play("pass").play("write D1 T")).verb == "write"
    assert bot.choose(racing(rows, (0, 1), None)).verb == "write"
    assert bot.choose(racing(OPEN_ROW, (5, 0), None)).verb == "write"


def test_it_has_a_move_when_it_must_write_and_only_a_blocked_word_fits():
    game = position("SHI./####/####/####", lexicon=Lexicon.from_words(["shit"]))
    assert Bot(5).choose(game) == Pass()
    assert str(Bot(5).choose(game.play("pass").play("decline"))) == "claim D1"
