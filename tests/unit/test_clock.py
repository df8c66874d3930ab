"""The clock, as two people at one device meet it."""

from game import Lexicon
from game.rules.setup import Clock, Player
from game.screens.menus.move_list import Moves
from game.screens.routes import ToScreen
from tests.unit.harness import Page, run
from tests.unit.played import new_game


def timed(increment=0, **setup):
    return Page(new_game(lexicon=Lexicon.bundled(), clock=Clock.full((1, 2), increment), **setup))


def test_it_runs_for_whoever_must_act_and_adds_after_each_turn():
    page = timed(increment=5)
    page.wait(10)
    page.claim("A1")
    page.wait(7)
    assert page.scene.clocks[:3] == ((50, 113), (False, False), 1)
    page.press("Challenge")
    page.enter("TENT")
    page.do("letter", "T")
    assert page.scene.clocks.seconds == (55, 113)
    page.write("L12 S")
    assert page.scene.clocks.seconds == (55, 118)


def test_undo_and_redo_earn_no_time():
    page = timed(increment=5)
    page.wait(10)
    page.write("A1 A")
    for _ in range(3):
        page.press("Undo", "Redo")
    assert page.scene.clocks.seconds == (55, 120)


def test_it_warns_once_and_then_the_player_loses_whatever_the_score():
    page = timed(head_start=(5, 0))
    page.wait(39.5)
    assert (page.scene.clocks.low, page.scene.moment) == ((False, False), None)
    page.wait(1)
    warning = page.scene.moment
    assert (page.scene.clocks.low, warning.kind) == ((True, False), "low time")
    page.wait(5)
    assert page.scene.moment is warning
    page.wait(15)
    assert page.scene.game.outcome == (1, "time")
    assert (page.scene.headline, page.scene.detail) == ("Red wins", "Blue ran out of time.")
    assert page.navigator.play.undo_action().disabled
    page.press("Rematch")
    page.wait(1)
    assert page.scene.clocks.seconds == (60, 119)


def test_a_pause_hides_the_board_takes_no_moves_and_survives_closing_the_page():
    page = timed()
    page.wait(10)
    page.press("Pause")
    page.write("A1 A")
    page.wait(500)
    page.close()
    page = Page(storage=page.storage)
    page.wait(500)
    assert (page.scene.hidden, page.table.notation) == (True, [])
    page.press("Resume")
    page.wait(2)
    assert (page.scene.hidden, page.scene.clocks.seconds) == (False, (48, 120))


def test_it_stands_while_the_page_is_hidden_or_reloads():
    page = timed()
    page.write("A1 A")
    page.wait(10)
    page.do("set_visible", False)
    page.wait(500)
    page.do("set_visible", True)
    page.wait(5)
    page.reload()
    assert page.scene.clocks.seconds == (60, 105)


def test_it_stands_while_another_game_is_played():
    page = timed()
    page.write("A1 A")
    key = page.table.key
    page.wait(10)
    page.go(ToScreen.COMPUTER_GAME)
    page.wait(500)
    run(page.session.switch_to(key))
    assert page.scene.clocks.seconds == (60, 110)


def test_it_is_only_for_two_people_at_one_device():
    by_link, solo = timed(), timed(players=(Player("Ada", "A"), Player("Computer", "Co", 1)))
    by_link = Page(by_link.table.game.history[0], seat=0)
    by_link.wait(500)
    for page in (by_link, solo):
        assert (page.scene.clocks, page.scene.game.over) == (None, False)


def test_it_stands_while_the_opponent_is_asked_for_consent():
    page = timed()
    page.claim("A1")
    page.press("Challenge")
    page.enter("XENT")
    page.press("Allow it")
    page.wait(500)
    page.press("Refuse")
    page.wait(5)
    assert page.scene.clocks.seconds == (60, 115)


def test_it_runs_while_a_player_is_asked_about_their_own_move():
    page = timed()
    page.do("press", *page.navigator.screen.menu_actions())
    page.wait(5)
    assert (page.scene.question.yes, page.scene.clocks.seconds) == ("Resign", (55, 120))


def test_moves_are_not_listed_during_a_pause():
    page = timed()
    page.write("A1 A")
    page.press("Pause")
    (note,) = Moves(page.table.game, hidden=page.navigator.play.covered).body()
    assert note.text == "The moves are hidden while the game is paused."
