"""Undo, redo, consent and barred squares."""

import random

import pytest

from game import Board, IllegalMove, Lexicon
from game.rules.board import Square
from game.rules.errors import DoesNotFit
from game.rules.setup import Player
from game.storage.games.saved import Saved
from game.table.table import Table
from game.work import finish
from tests.unit.played import new_game, play_out

WORDS = Lexicon.from_words(["tent", "nest", "test", "queueing"])
SOLO = (Player("Ada", "A"), Player("Computer", "C", 2, 7))
D4 = Square.parse("D4")


def table_of(*moves, seat=None, **setup):
    return Table(new_game(*moves, lexicon=WORDS, board=Board.blank(6, 6), **setup), seat)


def refuse(table):
    with pytest.raises(DoesNotFit):
        table.play("write D4 Q")


def reloaded(table):
    return finish(Saved.parse(Saved.of(table, 0).text()).opening(table.key, table.game.word_list))


def test_undo_and_redo_walk_the_whole_game_across_reloads():
    history = play_out(new_game(board=Board.blank(5, 5)), 3).history
    table, dice, at = Table(history[-1]), random.Random(1), len(history) - 1
    for step in [*[-1] * at, *[1] * at, *dice.choices([-1, 1], k=100)]:
        assert (table.can_undo, table.can_redo) == (at > 0, at < len(history) - 1)
        if 0 <= at + step < len(history):
            table.undo() if step < 0 else table.redo()
            table, at = reloaded(table), at + step
            assert table.game == history[at]


def test_another_move_ends_the_redo_but_the_same_one_does_not():
    table = table_of("write A1 T", "write B1 E", "write C1 N")
    for _ in range(3):
        table.undo()
    table.play("write a1 t")
    assert table.can_redo
    table.play("pass")
    assert not table.can_redo
    with pytest.raises(IllegalMove, match="no move to redo"):
        table.redo()


@pytest.mark.parametrize(
    ("moves", "consent"),
    [
        ([], None),
        (["write A1 T"], None),
        (["pass"], None),
        (["claim A1"], 1),
        (["claim A1", "resign"], 0),
        (["pass", "pass"], 0),
        (["claim A1", "accept"], 0),
        (["claim A1", "refute TENT A1 down"], 0),
    ],
)
def test_undoing_a_claim_an_answer_or_an_ending_needs_the_opponent(moves, consent):
    assert table_of(*moves).undo_consent == consent


def test_a_refused_letter_bars_that_player_for_that_turn():
    table = table_of()
    refuse(table)
    with pytest.raises(IllegalMove, match="cannot claim D4 this turn"):
        table.play("claim D4")
    table.play("claim A6")
    table.play("accept")
    assert table.barred(D4)
    table.play("write A1 T")
    assert not table.barred(D4)
    table.play("write B1 E")
    assert not table.barred(D4)


def test_the_bar_survives_a_reload_and_any_undo():
    table = table_of("write A1 T", "write B1 E")
    refuse(table)
    table.play("write C1 N")
    barred = []
    for _ in range(3):
        table.undo()
        table = reloaded(table)
        barred.append(table.barred(D4))
    assert barred == [True, True, True]


def test_trying_a_letter_as_the_opponent_is_no_way_round_the_bar():
    table = table_of("pass")
    refuse(table)
    table.undo()
    assert table.barred(D4)
    table.play("write A1 T")
    table.play("write B1 E")
    assert not table.barred(D4)


def test_a_bar_never_binds_the_computer():
    table = table_of("write A1 T", "write B1 E", players=SOLO)
    refuse(table)
    table.undo()
    table.play("write A1 T")
    assert not table.barred(D4)


def test_an_ending_opens_the_review_so_undoing_it_is_help():
    solo, by_link = table_of("resign", players=SOLO), table_of("resign", seat=0)
    solo.undo()
    assert solo.game.setup.assisted
    assert not by_link.can_undo


def test_redo_is_no_way_round_the_bar():
    table = table_of("claim D4")
    table.undo()
    refuse(table)
    assert not table.can_redo


def test_against_the_computer_undo_and_redo_step_over_its_moves():
    table = table_of("write A1 T", "write B1 E", players=SOLO)
    table.undo()
    assert (table.game.moves, table.my_move, table.game.setup.assisted) == ([], True, False)
    table.redo()
    assert len(table.game.moves) == 2
    assert not table_of("write A1 T", players=SOLO, first=1).can_undo


def test_help_against_the_computer_marks_the_game_for_good():
    undone, allowed, hinted = (table_of("write A1 T", "pass", players=SOLO) for _ in range(3))
    undone.play("claim D4")
    assert undone.undo_consent is None
    undone.undo()
    allowed.play("allow VLOG")
    hinted.note_hint()
    for table in (undone, allowed, hinted):
        table.undo()
        assert reloaded(table).game.setup.assisted
    assert hinted.game.setup.hinted


def test_a_hint_between_people_is_noted_but_is_no_assistance():
    table = table_of()
    table.note_hint()
    assert (table.game.setup.hinted, table.game.setup.assisted) == (True, False)


def test_by_link_a_device_moves_and_undoes_only_for_its_seat():
    table = table_of("write A1 T", seat=1)
    assert (table.my_move, table.can_undo) == (True, False)
    table.play("claim D4")
    assert (table.my_move, table.can_undo, table.undo_consent) == (False, True, None)
    with pytest.raises(IllegalMove, match="the other player’s move"):
        table.play("accept")
    table.sent = 2
    assert not table.can_undo
