"""Learn from your mistakes."""

import json
from pathlib import Path

import pytest

from game import Board, Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.setup import DEFAULT_PLAYERS
from game.screens.routes import ToReview, ToScreen
from game.screens.wording.list_name import list_name
from game.storage.backup.restoring import restoring
from game.storage.mistakes import MAX_WAITING, Mistake, Mistakes
from game.storage.stores import MemoryStorage
from game.study.mistake_puzzles import collecting, making_again
from game.study.review import reviewing
from game.words.vocabulary import up_to_size
from game.work import finish
from tests.unit.harness import Page
from tests.unit.played import new_game, play_out
from tests.unit.test_review_screen import COMPUTER, MOVES, reviewed

KEY = "empty-squares:mistakes"
FROZEN = Path(__file__).parents[1] / "samples/mistakes-1.json"
FIND = ("find", "B1", "D1")
GAME = (*MOVES, "resign")


def waiting(page):
    return [(one.kind, *map(str, one.squares)) for one in Mistakes(page.storage).waiting()]


def test_each_mistake_comes_back_until_it_is_solved():
    page = reviewed(*GAME)
    assert waiting(page) == [FIND, ("refute", "B4")]
    page.press("Learn from your mistakes")
    assert page.scene.game.board.rows == ("Z.Q.", "....", "....", "...E")
    assert Square(1, 0) in page.scene.room
    page.press("Give up", "Next puzzle")
    page.reload()
    page.enter("give")
    page.reload()
    assert (page.scene.headline, waiting(page)) == ("Challenge won", [FIND])
    page.press("Next puzzle")
    page.claim("B1")
    page.claim("D1")
    assert [action.label for action in page.actions()] == ["More puzzles"]
    page.go(ToReview(page.table.key))
    assert (page.scene.offer, waiting(page)) == (None, [])
    page.go(ToScreen.MISTAKES)
    assert page.toast.startswith("Review a finished game")
    Mistakes(page.storage).reset()
    assert len(waiting(reviewed(*GAME, page=page))) == 2


def test_only_the_mistakes_of_those_who_played_here_are_kept():
    assert waiting(reviewed(*GAME, players=(COMPUTER, DEFAULT_PLAYERS[1]))) == waiting(
        reviewed(*GAME)
    )
    assert waiting(reviewed(*GAME, players=(DEFAULT_PLAYERS[0], COMPUTER))) == []
    assert waiting(reviewed(*GAME, seat=0)) == []


def test_a_challenge_that_needs_a_rare_word_does_not_come_back():
    board = Board.parse("ZEB.\n####\n####\n####")
    assert waiting(reviewed("claim D1", "accept", board=board)) == []


def test_a_claim_that_only_a_rare_word_refutes_costs_nothing():
    board = Board.parse("ZEB.\n####\nZQ.X\n####")
    page = reviewed("pass", "pass", board=board)
    page.press("Learn from your mistakes")
    page.claim("D1")
    assert page.scene.detail.startswith("ZEBU fits")
    assert page.action("Claim").note == "0 of 3 wrong claims"


def test_any_empty_square_solves_a_mistake_and_not_only_the_one_that_was_missed():
    record = new_game(lexicon=Lexicon.bundled(), board=Board.parse("ZQ.X\n####\nZQ.X\n####"))
    Mistakes((page := Page()).storage).add([Mistake("find", (Square(2, 0),), record.to_record())])
    page.go(ToScreen.MISTAKES)
    assert page.navigator.screen.game_to_share().board == record.board
    page.claim("C3")
    assert (page.scene.headline, waiting(page)) == ("Solved without a slip", [])


def test_choosing_a_square_shades_its_room_and_asks_which_way_and_through_which_letter():
    page = reviewed("pass", "pass", board=Board.parse("ZEB.\n####\nZQ.X\n####"))
    page.press("Learn from your mistakes")
    page.tap("C3")
    assert page.scene.detail.startswith("Can a word go across through C3 and the Q or X next to")
    assert set(map(str, page.scene.room)) == {"A3", "B3", "C3", "D3"}
    assert {str(at): flag.kind for at, flag in page.scene.flags.items()} == dict.fromkeys(
        ("B3", "D3"), "adjoining"
    )


def test_hints_outlast_a_reload_and_three_wrong_claims_lose():
    page = reviewed(*GAME)
    page.press("Learn from your mistakes", "Hint", "Hint")
    page.reload()
    assert [str(at) for at, flag in page.scene.flags.items() if flag.kind == "hint"] == ["B1"]
    for name in ("A4", "B4", "C4"):
        page.claim(name)
    assert page.scene.headline == "Puzzle lost: three wrong claims"
    assert page.scene.detail.endswith("No word fits the ringed squares.")
    assert FIND in waiting(page)


def test_a_mistake_keeps_its_game_s_rules_and_allowed_words():
    board, rules = Board.parse("QX.#\n####\nZQ.#\n####"), Rules(min_word=3, whole_words=True)
    page = reviewed("allow QXZ", "pass", "pass", board=board, rules=rules, everyday=True)
    page.press("Learn from your mistakes")
    assert page.scene.caption == "Only whole words count."
    page.claim("C1")
    assert page.scene.detail.startswith("QXZ fits")


def test_a_mistake_of_family_names_a_rarer_word_as_such_and_can_be_tried_again():
    board = Board.parse("BEA.\n####\n####\n####")
    page = reviewed("claim D1", "accept", board=board, everyday=True)
    page.press("Learn from your mistakes")
    assert list_name(page.storage, page.scene.game.setup) == ""
    page.enter("beau")
    assert "everyday" in page.scene.detail
    page.press("Give up", "Try again")
    page.enter("bear")
    assert page.scene.headline == "Challenge won"


def test_a_wide_word_wins_a_missed_challenge():
    board = Board.parse(".TOP....\n########\n########\n########")
    page = reviewed("claim A1", "accept", "resign", board=board)
    page.press("Learn from your mistakes")
    page.enter("stopoffs")
    assert page.scene.headline == "Challenge won"


def test_a_backup_merges_them_without_counting_twice():
    here, there = reviewed(*GAME), reviewed(*GAME)
    reviewed("pass", "pass", board=Board.parse("ZQ.X\n####\n####\n####"), page=there)
    Mistakes(here.storage).solve(Mistakes(here.storage).waiting()[0])
    for _ in range(2):
        finish(restoring(here.storage, {KEY: there.storage.get(KEY)}))
        assert waiting(here) == [("refute", "B4"), ("find", "C1")]


def test_the_frozen_sample_opens():
    frozen = FROZEN.read_text(encoding="utf-8").strip()
    (page := Page()).storage.set(KEY, frozen)
    page.go(ToScreen.MISTAKES)
    assert page.scene.headline == "Challenge the claim on B4"
    assert page.scene.detail.startswith("Can a word go across through B4 and the G next to it?")


@pytest.mark.parametrize(
    ("part", "value"), [(0, "x"), (0, "find"), (1, ""), (1, "A1"), (1, "T9"), (2, "no"), (2, 7)]
)
def test_a_damaged_mistake_is_dropped(part, value):
    fields, page = json.loads(FROZEN.read_text(encoding="utf-8")), Page()
    fields["waiting"][0][part] = value
    page.storage.set(KEY, json.dumps(fields))
    page.go(ToScreen.MISTAKES)
    assert (page.scene.title, waiting(page)) == ("", [])


def test_only_the_newest_are_kept():
    mistakes = Mistakes(MemoryStorage())
    mistakes.add(Mistake("find", (Square(0, 0),), str(n)) for n in range(MAX_WAITING))
    mistakes.add([newest := Mistake("find", (Square(0, 0),), "new")])
    assert (mistakes.waiting()[0], len(mistakes.waiting())) == (newest, MAX_WAITING)


@pytest.mark.parametrize("whole_words", [False, True])
def test_the_puzzles_of_a_random_game_are_fair(whole_words):
    lexicon, rules = Lexicon.bundled(), Rules(whole_words=whole_words)
    start = new_game(lexicon=lexicon, board=Board.blank(7, 7), rules=rules)
    chances = finish(collecting(finish(reviewing(play_out(start, 3, oddities=0))), (0, 1)))
    assert len(chances) >= 2
    for chance in chances:
        puzzle = finish(making_again(chance))
        assert not any(legal_letters(puzzle.board, at, lexicon, rules) for at in puzzle.empty)
        others = {puzzle.claimed} if puzzle.claimed else set(puzzle.board.blanks())
        for square in others - set(puzzle.empty) - puzzle.spare:
            assert legal_letters(puzzle.board, square, up_to_size(lexicon, 35), rules)
