"""Learn from your mistakes."""

import json
import zlib
from pathlib import Path

import pytest

from game import Board, Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.setup import DEFAULT_PLAYERS
from game.screens.routes import ToScreen
from game.screens.shell.load_screen import reopened
from game.screens.wording.list_name import list_name
from game.storage.backup.restoring import restoring
from game.storage.mistakes import MAX_WAITING, Mistake, Mistakes
from game.storage.stores import MemoryStorage
from game.study.mistake_puzzles import collecting, posing
from game.study.review import reviewing
from game.words.vocabulary import up_to_size
from game.work import finish
from tests.unit.harness import Page, run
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
    assert list(map(str, page.scene.open)) == ["B1", "D1"]
    page.claim("B1")
    page.reload()
    page.go(ToScreen.GAME)
    page.go(ToScreen.MISTAKES)
    assert (page.scene.caption, len(waiting(page))) == ("1 of 2 settled · 8 points", 2)
    page.claim("D1")
    assert (page.scene.headline, waiting(page)) == ("16 points, par 16", [("refute", "B4")])
    page.press("Next puzzle")
    page.claim("B4")
    assert (page.scene.headline, len(waiting(page))) == ("0 points, par 4", 1)
    page.press("Try again")
    page.tap("B4")
    page.enter("give")
    page.reload()
    assert page.scene.detail == "You made par! Every mistake is solved."
    assert [action.label for action in page.actions()] == ["More puzzles"]
    page.go(ToScreen.REVIEW)
    assert (page.scene.offer, waiting(page)) == (None, [])
    page.go(ToScreen.MISTAKES)
    assert page.toast.startswith("Review a finished game")


def test_only_the_mistakes_of_those_who_played_here_are_kept():
    assert waiting(reviewed(*GAME, players=(COMPUTER, DEFAULT_PLAYERS[1]))) == waiting(
        reviewed(*GAME)
    )
    assert waiting(reviewed(*GAME, players=(DEFAULT_PLAYERS[0], COMPUTER))) == []
    assert waiting(reviewed(*GAME, seat=0)) == []


def test_a_challenge_that_needs_a_rare_word_does_not_come_back():
    board = Board.parse("ZEB.\n####\n####\n####")
    assert waiting(reviewed("claim D1", "accept", board=board)) == []


def test_a_square_that_only_a_rare_word_fits_is_not_asked():
    record = new_game(lexicon=Lexicon.bundled(), board=Board.parse("ZEB.\n####\nZQ.X\n####"))
    squares = Square.parse("D1"), Square.parse("C3")
    Mistakes((page := Page()).storage).add([Mistake("find", squares, record.to_record())])
    page.go(ToScreen.MISTAKES)
    assert list(map(str, page.scene.open)) == ["C3"]


def test_a_mistake_keeps_its_game_s_rules_and_allowed_words():
    board, rules = Board.parse("QX.#\n####\nBE.T\n####"), Rules(min_word=3)
    page = reviewed("allow BEZ", "claim C3", "accept", "resign", board=board, rules=rules)
    page.press("Learn from your mistakes")
    assert page.scene.detail.endswith("Other letters may touch a word’s ends.")
    page.tap("C3")
    page.enter("bez")
    assert page.scene.detail.startswith("BEZ scores 3. A longer everyday word fits.")
    assert ("refute", "C3") not in waiting(page)
    page.press("Finish")
    assert page.scene.headline == "3 points, par 4"


def test_a_mistake_of_family_names_a_rarer_word_as_such():
    board = Board.parse("BEA.\n####\n####\n####")
    page = reviewed("claim D1", "accept", board=board, everyday=True)
    page.press("Learn from your mistakes")
    assert list_name(page.storage, page.scene.game.setup) == ""
    page.tap("D1")
    page.enter("beau")
    assert page.scene.problem
    assert "everyday" in page.scene.detail


def test_a_wide_word_solves_a_missed_challenge():
    board = Board.parse(".TOP....\n########\n########\n########")
    page = reviewed("claim A1", "accept", "resign", board=board)
    page.press("Learn from your mistakes")
    page.tap("A1")
    page.enter("stopoffs")
    assert (page.scene.headline, waiting(page)) == ("8 points, par 8", [])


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
    page.tap("B4")
    assert page.scene.detail.startswith("Can a word go through B4 and the G next to it?")
    reviewed(*GAME, page=page)  # its game again: one mistake is solved, and the other is there
    assert waiting(page) == [("refute", "B4")]


@pytest.mark.parametrize(("line", "version"), [("", 1), ("language: fr\n", 2)])
def test_an_id_is_the_one_that_earlier_releases_gave(line, version):
    def record(number):
        return f"Empty Squares record {number}\nid: mistake\n{line}moves:\n"

    earlier = zlib.crc32(json.dumps(["find", "A1", record(version)]).encode())
    for number in (version, 3):
        assert Mistake("find", (Square(0, 0),), record(number)).id == f"{earlier:08x}"


def test_a_tab_that_an_earlier_release_left_on_a_mistake_opens_it():
    entry = json.loads(FROZEN.read_text(encoding="utf-8"))["waiting"][0]
    place = {"screen": "mistake", "mistake": entry, "hints": 1, "given up": False, "word": "GI"}
    page = Page()
    screen = run(reopened(place, page.session, page.puzzles))
    assert list(map(str, screen.scene().open)) == ["B4"]


@pytest.mark.parametrize(
    ("part", "value"), [(0, "x"), (1, ""), (1, "A1"), (1, "T9"), (2, "no"), (2, 7)]
)
def test_a_damaged_mistake_is_dropped(part, value):
    fields, page = json.loads(FROZEN.read_text(encoding="utf-8")), Page()
    fields["waiting"][0][part] = value
    page.storage.set(KEY, json.dumps(fields))
    page.go(ToScreen.MISTAKES)
    assert (page.scene.title, waiting(page)) == ("", [])


def test_only_the_newest_are_kept():
    mistakes = Mistakes(MemoryStorage())
    mistakes.add(Mistake("find", (Square(0, 0),), f"record 1 {n}") for n in range(MAX_WAITING))
    mistakes.add([newest := Mistake("find", (Square(0, 0),), "new")])
    assert (mistakes.waiting()[0], len(mistakes.waiting())) == (newest, MAX_WAITING)


@pytest.mark.parametrize("whole_words", [False, True])
def test_the_puzzles_of_a_random_game_are_fair(whole_words):
    lexicon, rules = Lexicon.bundled(), Rules(whole_words=whole_words)
    start = new_game(lexicon=lexicon, board=Board.blank(7, 7), rules=rules)
    chances = finish(collecting(finish(reviewing(play_out(start, 3, oddities=0))), (0, 1)))
    assert len(chances) >= 2
    for kind, squares, game in chances:
        puzzle = finish(posing(game, squares))
        assert tuple(puzzle.best) == squares
        for square, best in puzzle.best.items():
            assert (best == "#") == (kind == "find")
            if best == "#":
                assert not legal_letters(puzzle.board, square, lexicon, rules)
            else:
                assert best in up_to_size(lexicon, 35)
                game.play(f"claim {square}").play(f"refute {puzzle.proof(square, best)}")
