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
from game.players.known_words import shown_words
from game.players.levels import level_description, level_name
from game.players.situation import sizing_up
from game.players.skills import skill_of
from game.rules.blocked_words import shows_blocked_word, spells_blocked_word
from game.rules.board import BLANK, Square
from game.rules.fitting import has_proof, proving
from game.rules.moves import Accept, Claim, Concede, Doubt, Pass, Prove, Proving, Refute, Write
from game.rules.options import DEFAULT_RULES
from game.rules.presets import FAMILY
from game.rules.proof import placed
from game.rules.setup import LEVELS, Player
from game.words.child_words import for_children
from game.words.vocabulary import blocked_words, removing_blocked, up_to_size
from game.work import finish

ENGLISH = Lexicon.bundled()
TINY = Lexicon.from_words(["cats", "dogs", "horse", "rabbit"])
GREEK = Lexicon.from_words(["γάτα", "σκύλος", "νερό", "ψωμί", "και", "το", "θάλασσα", "άλογο"])
BLUFFING = Rules(bluffing=True)
WHOLE = Rules(whole_words=True)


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


def test_whole_levels_have_names_and_tenths_have_numbers():
    names = [level_name(level) for level in (1, 2.0, 2.4, 4.9, 5)]
    assert names == ["Beginner", "Casual", "Level 2.4", "Level 4.9", "Master"]
    assert len(set(map(level_description, LEVELS))) == 5
    assert level_description(2.4) == level_description(2) != level_description(2.5)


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
    refutations = [(game, move) for game, move in moments(5, 1) if isinstance(move, Refute)]
    assert len(refutations) > 10
    for game, move in refutations:
        size, _ = next(ENGLISH.matching(move.proof.word))
        square = game.pending.square
        commoner = up_to_size(finish(removing_blocked(ENGLISH)), size - 1)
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
    everyday = up_to_size(ENGLISH, 35)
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
        if not legal_letters(after.board, square, up_to_size(ENGLISH, 60))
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


@pytest.mark.parametrize("level", LEVELS)
def test_it_can_prove_every_letter_that_was_no_bluff(level):
    bot, proved = Bot(level, 1), 0
    game = Game(Board.blank(6, 6), ENGLISH)
    while len(game.board.blanks()) > 12 and not shown_words(game):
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
    assert {Bot(2, seed).choose(forgetful).verb for seed in range(20)} >= {"claim"}
    game = position(board, "claim E1", "refute MIAOWS A1 across", "pass")
    assert "claim" not in {Bot(2, seed).choose(game).verb for seed in range(20)}
    assert str(Bot(1).choose(game.play("claim C3"))) == "refute MIAOWS A3 across"


def known(level, seed, lexicon=ENGLISH):
    game = Game(Board.blank(8, 8), lexicon)
    return set(finish(sizing_up(game, skill_of(level * 10), seed)).spoken.words)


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


@pytest.mark.parametrize(("level", "in_family"), [(1, False), (4, True)])
def test_it_shows_a_word_for_each_letter_at_level_1_and_in_family(level, in_family):
    bot, start = Bot(level, 4), family() if in_family else Game(Board.blank(6, 6), ENGLISH, WHOLE)
    shown = list(words_in_mind(bot, played(start, bot, bot)))
    assert len(shown) > 10
    for game, write, told in shown:
        proof = told or finish(proving(game.board, write.square, ENGLISH, game.rules, write.letter))
        if told is None:  # it pencils in nothing that would show a blocked word
            assert shows_blocked_word(game.board, proof.letters)
        assert proof.word in game.lexicon
        assert not placed(proof, game.board, write.square, game.rules, write.letter).why


@pytest.mark.parametrize(("level", "rules"), [(1.1, WHOLE), (2, WHOLE), (1, BLUFFING)])
def test_it_keeps_its_word_to_itself_above_level_1_and_with_bluffing(level, rules):
    game = position("TEN./..../..../....", rules=rules)
    assert finish(Bot(level).word_in_mind(game, Write(Square.parse("D1"), "T"))) is None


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


def test_it_overlooks_a_word_that_it_knows_the_more_letters_are_missing():
    one, two, four = (accepting(pattern) for pattern in ("LANGUAG.", "LANG.AG.", "LANG...."))
    assert 0 == one < two < four < 40
    assert accepting("LANG....", level=4.5) < four
    assert accepting("LANG....", level=5) == 0


def test_it_overlooks_long_words_more_than_short_ones():
    assert 0 < accepting("J.Z.") < accepting("LANG.AG.")


def test_it_never_overlooks_a_word_that_was_shown():
    rows = "LANG..../########/LANG..../########"
    shown = position(rows, "claim E1", "refute LANGUAGE A1 across", "pass", rules=WHOLE)
    assert any(
        Bot(3, seed).choose(position(rows, rules=WHOLE)).verb == "claim" for seed in range(9)
    )
    for seed in range(20):
        assert Bot(3, seed).choose(shown).verb == "write"
        assert Bot(3, seed).choose(shown.play("claim E3")).verb == "refute"


def test_it_never_overlooks_a_word_that_it_showed_in_pencil():
    rows = "LANG..../########/########/########"
    game = position(rows, "write E1 U", "claim F1", rules=Rules(6, True))
    assert any(Bot(1.1, seed).choose(game) == Accept() for seed in range(20))
    assert {str(Bot(1, seed).choose(game)) for seed in range(20)} == {"refute LANGUAGE A1 across"}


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
