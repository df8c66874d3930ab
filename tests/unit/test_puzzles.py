from functools import cache

import pytest

from game import Game, Lexicon, legal_letters
from game.dice import Dice
from game.resources import resource
from game.study.puzzle_maker import RECIPES, setting
from game.study.puzzles import DIFFICULTIES, MAX_SLIPS, Search
from game.words.vocabulary import blocked_words
from game.work import finish

SEEDS = {"easy": 20, "medium": 10, "hard": 5}  # of each kind


def puzzle(kind, difficulty, seed):
    return finish(setting(kind, difficulty, str(seed), Lexicon.bundled()))


@cache
def sizes():
    lines = resource("wordlists/english.txt").read_text(encoding="utf-8").upper().splitlines()
    return {word: int(size) for word, size in (line.split() for line in lines if line[0] != "#")}


def lines_with(board, pencil):
    for square, letter in pencil.items():
        board = board.with_mark(square, letter)
    return " ".join(board.rows + board.columns)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", ["find", "refute"])
def test_puzzles_are_fair(kind, difficulty):
    lexicon, recipe, boards = Lexicon.bundled(), RECIPES[difficulty], set()
    for seed in range(SEEDS[difficulty]):
        made = puzzle(kind, difficulty, seed)
        board = made.board
        boards.add(board)
        empty = [square for square in board.blanks() if not legal_letters(board, square, lexicon)]
        assert list(made.empty) == empty
        assert len(empty) == recipe.empty
        assert set(made.proofs) == set(board.blanks()) - set(empty)

        start = walled = Game(board, lexicon)
        for square in empty:
            walled = walled.play(f"claim {square}").play("accept")
        for square, proof in made.proofs.items():
            assert sizes()[proof.word] <= recipe.size <= 20
            assert proof.word not in blocked_words(frozen=True)
            for game in (start, walled):
                assert game.play(f"claim {square}").play(f"refute {proof}").board[square].isalpha()

        if kind == "refute":
            assert len(made.proofs[made.claimed].word) >= recipe.shortest
        else:
            assert made.claimed is None
        printed = {square: proof.letters[square] for square, proof in made.proofs.items()}
        drawings = [{}, printed, *(proof.letters for proof in made.proofs.values())]
        lines = " ".join(lines_with(board, pencil) for pencil in drawings)
        assert not [word for word in blocked_words(frozen=True) if word in lines]
    assert len(boards) == SEEDS[difficulty]


def test_a_seed_gives_one_puzzle():
    assert puzzle("find", "medium", "x") == puzzle("find", "medium", "x")


def test_the_dice_are_splitmix64():
    dice = Dice("")  # whose checksum is zero, the seed of the published sequence
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_list_too_small_for_a_puzzle_is_refused(monkeypatch):
    monkeypatch.setattr("game.study.puzzle_maker._MAX_DRAFTS", 20)
    with pytest.raises(ValueError, match="too few"):
        finish(setting("find", "hard", "1", Lexicon.from_words(["tent"])))


def test_a_search_is_solved_by_every_empty_square():
    made = puzzle("find", "medium", 1)
    search = Search(made, Lexicon.bundled()).with_claim(next(iter(made.proofs)))
    for square in made.empty:
        assert not search.over
        search = search.with_claim(square).with_claim(square)
    assert search.solved
    assert (len(search.found), len(search.slips)) == (3, 1)


def test_a_search_is_lost_by_three_slips():
    made = puzzle("find", "medium", 1)
    search = Search(made, Lexicon.bundled())
    for square in [*made.proofs, *made.empty]:
        search = search.with_claim(square)
    assert (search.over, search.solved, len(search.claims)) == (True, False, MAX_SLIPS)


def test_a_claim_on_a_letter_is_no_slip():
    made = puzzle("find", "easy", 1)
    letter = next(square for square in made.board.squares if made.board.has_letter(square))
    assert Search(made, Lexicon.bundled()).with_claim(letter).claims == ()
