"""Home, the page that a visit opens on, and the board that a first visit lands on."""

from datetime import timedelta
from time import time

import pytest

from game.rules.setup import Clock, Player
from game.screens.puzzles import dates
from game.screens.routes import ToDay, ToLevel, ToScreen
from game.screens.wording.opponents import LADDER
from game.storage.games.saved import Saved
from game.storage.stores import PREFIX, MemoryStorage
from game.storage.visit import last_visit
from game.table.pairing import Pairing
from game.table.table import Table
from tests.e2e.stored import game_of
from tests.unit.harness import Page
from tests.unit.played import SAMPLES

WAYS = ["Two players", "Play the computer", "Play online", "Learn to play"]
FIRST = f"Next opponent: {LADDER[0].name()}"


def at_home(page):
    page.go(ToScreen.HOME)
    return page


def labels(page):
    return [action.label for action in page.actions()]


def leading(page):
    return page.scene.home.actions()[page.scene.home.leading].label


def visit(page):
    """A new tab on the same device."""
    page.close()
    return Page(storage=page.storage)


def solve_daily(page, day=None):
    page.go(ToDay(day))
    for square in page.scene.open:
        page.claim(square)


def store_online(page, key, moves, name, days_ago=0):
    game = game_of(moves, id=key, players=(Player("Ada", "A"), Player(name, name[0])))
    page.session.library.put(
        key, Saved.of(Table(game, Pairing(0, "ab" * 32)), int(time()) - days_ago * 86400)
    )
    page.wait()


def test_learning_leads_for_a_newcomer_who_has_no_game_to_continue():
    page = at_home(Page())
    assert (labels(page), leading(page)) == (["Daily puzzle", FIRST, *WAYS], "Learn to play")


def test_a_game_in_progress_leads_and_continue_returns_to_it():
    page = at_home(Page(game_of("write A1 A")))
    assert (labels(page), leading(page)) == (["Continue", "Daily puzzle", FIRST, *WAYS], "Continue")
    assert page.action("Continue").note == "Red to play\nBlue 0–0 Red"
    page.press("Continue")
    assert (page.scene.home, page.scene.headline) == (None, "Red to play")


def test_after_a_game_the_puzzle_leads_and_then_the_next_opponent():
    page = at_home(Page(game_of("write A1 A, resign")))
    assert (labels(page)[:3], leading(page)) == (
        ["Daily puzzle", FIRST, "Last game"],
        "Daily puzzle",
    )
    solve_daily(page)
    page.do("back")
    assert leading(page) == FIRST
    assert page.action(FIRST).does == ToLevel(LADDER[0].level)
    page.press(FIRST)
    assert page.table.game.setup.against_computer


def test_the_puzzle_shows_the_streak_and_the_week(monkeypatch):
    page, now = Page(), dates.now()
    for back in (3, 2, 1):
        monkeypatch.setattr(dates, "now", lambda back=back: now - timedelta(days=back))
        solve_daily(page)
    monkeypatch.setattr(dates, "now", lambda: now)
    card = at_home(page).scene.home.cards[0]
    assert card.action.note.endswith("3 days in a row")
    assert card.week == (False, False, False, True, True, True, False)


def test_only_the_online_games_that_wait_for_this_player_show():
    page = at_home(Page(game_of("resign")))
    store_online(page, "0000000000a1", "write A1 A", "Ben")
    store_online(page, "0000000000a2", "write A1 A, write H8 E", "Cy")
    store_online(page, "0000000000a3", "write A1 A, write H8 E", "Di", days_ago=40)
    assert [label for label in labels(page) if "against" in label] == ["Your move against Cy"]
    assert leading(page) == "Your move against Cy"
    page.press("Your move against Cy")
    assert (page.scene.home, page.table.key) == (None, "0000000000a2")


def test_home_never_shows_the_board_of_a_game_on_the_clock():
    for clock, marks in ((None, 1), (Clock.full((5, 5)), 0)):
        page = at_home(Page(game_of("write A1 A", clock=clock)))
        assert len(page.scene.home.cards[0].board.marks) == marks


def test_a_visit_opens_on_home_only_once_the_result_has_been_shown():
    page = visit(at_home(Page(game_of("write A1 A, pass"))))
    assert not page.scene.home
    page.press("End the game")
    page = visit(page)
    assert page.scene.home
    page.storage.remove(PREFIX + "visit")  # as an earlier release left the device
    page = Page(storage=page.storage)
    assert not page.scene.home
    assert visit(page).scene.home


def test_a_game_that_ends_out_of_sight_opens_on_its_result():
    page = at_home(Page(game_of("write A1 A")))
    page.table.play("resign")
    assert not visit(page).scene.home


def test_an_ending_can_be_undone_from_home_and_is_then_no_longer_seen():
    page = visit(Page(game_of("write A1 A, pass, pass")))
    page.press("Last game", "Undo")
    page.press(page.scene.question.yes)
    assert not page.table.game.over
    assert not last_visit(page.storage).result_shown


def test_home_opens_whole_without_the_late_code():
    page = at_home(Page(game_of("resign")))
    page.online = False
    page.reload()
    assert labels(page) == ["Daily puzzle", FIRST, "Last game", *WAYS]


def test_back_retraces_the_way_and_names_a_game_only_if_it_leads_to_one():
    page = Page()
    navigator = page.navigator
    page.go(ToScreen.TUTORIAL)
    assert (navigator.depth, navigator.back_to_game) == (1, False)
    page.go(ToScreen.BACK)
    page.write("A1 A")
    page.go(ToScreen.TUTORIAL)
    assert (navigator.depth, navigator.back_to_game) == (1, True)
    at_home(page).press("Daily puzzle")
    assert (navigator.depth, navigator.back_to_game) == (2, False)
    page.go(ToScreen.BACK)
    assert (navigator.depth, bool(page.scene.home)) == (1, True)
    page.go(ToScreen.BACK)
    assert (navigator.depth, navigator.screen) == (0, navigator.play)
    assert visit(Page(game_of("resign"))).navigator.depth == 0


def test_a_first_visit_has_no_buttons_of_play_until_a_square_is_chosen():
    page = Page()
    assert (page.scene.ways_in, labels(page)) == (True, [])
    page.tap("A1")
    assert {"Claim", "Undo", "Offer to stop"} <= set(labels(page))
    page.do("letter", "A")
    page.press("Undo")
    page.do("escape")
    assert not page.scene.ways_in


@pytest.mark.parametrize("rematches", [0, 1, 2])
def test_a_classic_game_that_was_asked_for_has_begun_even_after_a_reload(rematches):
    page = Page(game_of())
    for _ in range(rematches):
        page.table.play("resign")
        page.press("Rematch")
    page.reload()
    assert not page.scene.ways_in
    assert {"Claim", "Undo", "Offer to stop"} <= set(labels(page))


def test_the_frozen_sample_reads_whole_and_damage_costs_only_its_field():
    storage, text = MemoryStorage(), (SAMPLES / "visit-1.json").read_text()
    storage.set(PREFIX + "visit", text)
    assert last_visit(storage).opponent[:3] == (2, "Blot", "blot")
    storage.set(PREFIX + "visit", text.replace('"level":2', '"level":9'))
    assert vars(last_visit(storage)) == {
        "begun": "0a1b2c3d4e5f",
        "result_shown": "5f4e3d2c1b0a",
        "opponent": None,
    }
