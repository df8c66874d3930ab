"""The six opponents as the page shows them, their stars, and Match me."""

import random
from dataclasses import replace
from statistics import mean

import pytest

from game import Board
from game.resources import resource
from game.rules.board import Square
from game.rules.setup import TENTHS
from game.screens.play.remarks import remark
from game.screens.progress.ladder import character_line, next_opponent
from game.screens.progress.record import record
from game.screens.routes import ToDialog, ToLevel, ToScreen
from game.screens.stage.sheet import look_of
from game.screens.wording.names import name
from game.screens.wording.opponents import COMPUTER, LADDER
from game.storage.choices import GameChoices
from game.storage.stores import MemoryStorage
from game.study.match_me import matched_level
from game.study.results import Result, Side
from game.table.starting import computer
from game.table.table import Table
from tests.unit.harness import Page
from tests.unit.played import new_game
from tests.unit.test_credit import BLUE, game, play
from tests.unit.test_menus import new_game as new_game_dialog
from tests.unit.test_menus import start
from tests.unit.test_results import ADA, ENGLISH, earned, results, store

DOODLE, BLOT, SCROLL, ZIGZAG, POUNCE, ABACUS = LADDER


def opponent(page):
    return name(page.table.game, 1)


def won(player, **setup):
    page = Page(game(players=(BLUE, player), **setup))
    page.table.play("pass")
    play(page, "resign")
    return page


def test_each_has_a_face_and_a_line_of_its_own():
    styles = resource("web/styles/faces.css").read_text()
    assert all(f'[data-face="{one.face}"]' in styles for one in (*LADDER, COMPUTER))
    assert len(set(map(character_line, LADDER))) == 6


def test_a_claim_of_the_computer_carries_its_face():
    scene = Page(game("claim D1", players=(computer(BLOT.level), ADA))).scene
    look = look_of(scene, Square.parse("D1"))
    assert (look.face, look.text, "claimed by Blot" in look.label) == ("blot", "", True)


def test_a_win_at_any_level_earns_the_star_of_the_strongest_at_or_below_it():
    for level in TENTHS:
        storage = MemoryStorage()
        store(storage, (ADA, computer(level)), "pass", "resign")
        store(storage, (ADA, computer(5)), "resign")
        store(storage, (ADA, computer(5)), "pass", "pass")
        strongest = max((one for one in LADDER if one.level <= level), key=LADDER.index)
        assert earned(storage) == {strongest.name(): "★"}


@pytest.mark.parametrize("help_", [{"assisted": True}, {"hinted": True}, {"head_start": (3, 0)}])
def test_a_star_is_hollow_until_a_win_without_help_and_then_stays_full(help_):
    storage = MemoryStorage()
    for time, (setup, star) in enumerate([(help_, "☆"), ({}, "★"), (help_, "★")]):
        store(storage, (ADA, computer(1)), "pass", "resign", time=time, **setup)
        assert earned(storage) == {"Doodle": star}


def test_a_head_start_for_the_computer_is_no_help():
    storage = MemoryStorage()
    store(storage, (ADA, computer(1)), "pass", "resign", head_start=(0, 3))
    assert earned(storage) == {"Doodle": "★"}


def test_a_win_tells_of_its_star_and_leads_on_to_the_next():
    page = won(computer(BLOT.level))
    assert page.scene.detail.endswith("★ You earn the star of Blot.")
    assert next_opponent(page.storage) == SCROLL
    assert [action.label for action in page.actions() if action.primary] == ["Next: Scroll"]
    page.press("Next: Scroll")
    assert (opponent(page), page.table.game.setup.players[0]) == ("Scroll", BLUE)
    page.wait(5)
    assert page.scene.caption == f"Scroll. {character_line(SCROLL)}"
    assert "hollow" in won(computer(1), hinted=True).scene.detail


@pytest.mark.parametrize("player", [computer(5), replace(computer(2), matched=True)])
def test_the_top_and_match_me_lead_on_to_a_rematch(player):
    page = won(player)
    assert [action.label for action in page.scene.answers] == ["Rematch"]
    assert next_opponent(page.storage) == (SCROLL if player.matched else ABACUS)


def test_a_stored_game_goes_on_against_its_level():
    page = Page(game(players=(BLUE, computer(3))))
    play(page, "resign")
    page.press("Rematch")
    assert (opponent(page), page.table.game.setup.players[1].level) == ("Computer", 3)


def test_play_the_computer_climbs_and_keeps_a_chosen_opponent_until_it_is_beaten():
    page = Page()
    page.go(ToScreen.COMPUTER_GAME)
    assert page.scene.caption == f"Doodle. {character_line(DOODLE)}"
    start(new_game_dialog(page), Opponent="Pounce")
    page.go(ToScreen.COMPUTER_GAME)
    assert opponent(page) == "Pounce"
    store(page.storage, (BLUE, computer(POUNCE.level)), "pass", "resign")
    page.go(ToScreen.COMPUTER_GAME)
    assert opponent(page) == "Abacus"


def test_new_game_opens_on_the_game_against_the_computer_and_keeps_the_friends_game():
    page = Page()
    friends = start(new_game_dialog(page), Player_1_name="Bo", Game="Family")
    page.go(ToLevel(ZIGZAG.level))
    dialog = new_game_dialog(page)
    chosen = list(map(dialog.chosen, ["Play against", "Opponent", "Game"]))
    assert chosen == ["The computer", "Zigzag", "Sprint"]
    assert replace(start(dialog, Play_against="A friend"), id=friends.id) == friends


def test_the_kind_of_game_against_the_computer_outlasts_a_game_with_a_friend():
    page = Page()
    start(new_game_dialog(page), Play_against="The computer", Game="Family")
    start(new_game_dialog(page, way=ToDialog.TWO_PLAYERS))
    assert start(new_game_dialog(page), Play_against="The computer").everyday


def test_a_level_that_an_earlier_release_remembered_is_the_opponent_at_or_below_it():
    page = Page()
    GameChoices("computer", level=3).save(page.storage)
    assert new_game_dialog(page).chosen("Opponent") == "Scroll"


@pytest.mark.parametrize("rung", LADDER, ids=lambda rung: rung.face)
def test_it_remarks_when_caught_and_when_its_trap_works(rung):
    moves = "write C1 Y", "claim D1", "refute ONYX A1 across"
    board = Board.parse("ON..\n####\n####\nTEN.")

    def after(*moves, players):
        return remark(Table(new_game(*moves, lexicon=ENGLISH, board=board, players=players)))

    machine = computer(rung.level)
    caught, trapped = after(*moves, players=(ADA, machine)), after(*moves, players=(machine, ADA))
    assert "" != caught != trapped != ""
    assert after(*moves[1:], players=(ADA, machine)) == ""  # a challenge, but no trap
    assert after(*moves[:2], players=(ADA, machine)) == ""
    assert after(*moves, players=(ADA, replace(machine, matched=True))) == ""


def test_a_remark_is_shown_and_spoken():
    scene = Page(game("claim D1", "refute ONYX A1 across", players=(computer(1), ADA))).scene
    assert scene.remark == "Oh! That is a good word."
    assert scene.remark in scene.spoken


def test_match_me_moves_its_level_between_games_only_and_unseen():
    page, levels = Page(), []
    start(new_game_dialog(page), Play_against="The computer", Opponent="Match me", Game="Short")
    for way_on in ToScreen.COMPUTER_GAME, ToScreen.REMATCH, ToScreen.REMATCH:
        levels.append(page.table.game.setup.players[1].level)
        assert opponent(page) == "Computer"
        page.wait(5)
        play(page, "resign")
        assert page.scene.detail == "You resigned."
        page.go(way_on)
    assert levels == [2, 1.4, 1]
    assert record(results(page.storage), "") == [("Match me", 0, 0, 3)]


def against(level, winner):
    return Result("", 0, (Side("Ada", 0), Side("Computer", 0, level)), winner)


def test_match_me_learns_nothing_from_an_easy_win_a_hard_loss_or_another_name():
    assert matched_level([against(1, 0), against(5, 1), against(2, None)], "Ada") == 2
    assert matched_level([against(2, 0)], "Bo") == 2 < matched_level([against(2, 0)], "ada")


@pytest.mark.parametrize("strength", [1.3, 2.5, 4.2])
def test_match_me_gives_an_even_game_from_the_sixth_on(strength):
    """The person wins 3 games in 4 against a level that is 0.3 below their own."""
    dice, wins = random.Random(1), []
    for _ in range(40):
        games = []
        for _ in range(15):
            level = matched_level(games, "Ada")
            chance = 1 / (1 + 3 ** ((level - strength) / 0.3))
            games.append(against(level, int(dice.random() > chance)))
        wins += [result.winner == 0 for result in games[5:]]
    assert 0.42 < mean(wins) < 0.58
