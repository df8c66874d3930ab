"""Lessons, hints and puzzles, on each language's own words."""

import pytest

from game import Board, Game, Lexicon, legal_letters
from game.rules.presets import SHORT
from game.screens.routes import ToPractice, ToScreen
from game.screens.wording.list_name import list_name
from game.storage.daily import languages_played
from game.storage.settings import Settings
from game.study.ideas import finding_ideas
from game.study.lesson_boards import BOARDS, EMPTY
from game.words.child_words import for_children
from game.words.languages import languages
from game.words.vocabulary import up_to_size
from game.work import finish
from tests.unit.harness import Page

pytestmark = pytest.mark.parametrize("code", languages())


def page_in(code):
    page = Page()
    page.session.settings_store.keep(Settings(word_language=code))
    return page


def test_a_language_without_boards_has_the_tutorial_in_english(code, monkeypatch):
    monkeypatch.setattr("game.study.lesson_boards.BOARDS", {"en": BOARDS["en"]})
    (page := page_in(code)).go(ToScreen.TUTORIAL)
    page.write("A2 N")
    assert page.scene.proof.word == "NAME"


def test_the_tutorial_can_be_finished(code):
    page, lexicon, boards = page_in(code), Lexicon.bundled(code), BOARDS[code]
    for board in (boards.claiming, boards.ending):
        empty = [at for at in board.blanks() if not legal_letters(board, at, lexicon, SHORT.rules)]
        assert empty == [EMPTY]
    examples = boards.writing, boards.neighbour, boards.challenging, boards.trap
    shown = [example.proof.word for example in examples] + list(boards.giving_away[1:])
    assert all(word in for_children(lexicon) for word in shown)
    assert not legal_letters(*boards.neighbour[:2], lexicon, SHORT.rules)
    page.go(ToScreen.TUTORIAL)
    word, square, _ = boards.writing.proof
    page.write(f"{square} {word[0]}")
    page.press("Next")
    for wrong in set(boards.claiming.blanks()) - {EMPTY}:
        page.claim(wrong)
        assert page.scene.proof.word in for_children(lexicon)
        page.press("Try again")
    page.claim(EMPTY)
    page.press("Next", "Claim", "Next", "Challenge")
    page.enter(boards.challenging.proof.word)
    page.press("Next")
    page.do("letter", boards.giving_away.careless[0])
    page.press("Try again")
    page.do("letter", boards.giving_away.safe[0])
    page.press("Next")
    page.do("letter", boards.trap.proof.letters[boards.trap.square])
    page.press("Challenge")
    page.enter(boards.trap.proof.word)
    page.press("Next")
    page.claim(EMPTY)
    last = legal_letters(page.scene.game.board, page.scene.selected, lexicon, SHORT.rules)
    page.do("letter", min(last))
    assert page.scene.game.outcome.winner == 0


def test_the_daily_puzzle_has_a_diary_of_its_own_and_a_reload_keeps_its_language(code):
    page = page_in(code)
    page.go(ToScreen.DAILY)
    page.session.settings_store.keep(Settings())
    page.reload()
    assert page.scene.game.lexicon.language == code
    assert languages_played(page.storage) == [code]


def test_ideas_are_three_common_words(code):
    lexicon = Lexicon.bundled(code)
    ideas = finish(finding_ideas(Game(Board.blank(8, 8), lexicon)))
    assert [idea.word in up_to_size(lexicon, 20) for idea in ideas] == [True] * 3


@pytest.mark.parametrize("route", [ToScreen.TUTORIAL, ToScreen.DAILY, ToPractice("easy")], ids=str)
def test_the_footer_names_the_language(code, route):
    (page := page_in(code)).go(route)
    name = "" if code == "en" else languages()[code].name
    assert list_name(page.storage, page.scene.game.setup) == name
