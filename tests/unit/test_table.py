"""Undo, redo, consent and barred squares."""

import random

import pytest

from game import Board, IllegalMove, Lexicon
from game.rules.board import Square
from game.rules.errors import DoesNotFit
from game.rules.setup import Player
from game.screens.wording.narration import last_move
from game.storage.games.saved import Saved
from game.table import requests
from game.table.seats import Status
from game.table.table import Table, Watched
from game.table.undo import can_redo, redo, undo_request
from game.work import finish
from tests.unit.played import new_game, play_out, table_at, undo

WORDS = Lexicon.from_words(["tent", "nest", "test", "queueing"])
SOLO = (Player("Ada", "A"), Player("Computer", "C", 2, 7))
D4 = Square.parse("D4")


def table_of(*moves, seat=None, **setup):
    return table_at(new_game(*moves, lexicon=WORDS, board=Board.blank(6, 6), **setup), seat)


def undo_consent(table):
    """The seat that would be asked."""
    twin = reloaded(table)
    request = undo_request(twin)
    return None if not request or requests.ask(twin, request) else 1 - request.by


def refuse(table):
    with pytest.raises(DoesNotFit):
        table.play("write D4 Q")


def reloaded(table):
    return finish(Saved.parse(Saved.of(table, 0).text()).opening(table.key, table.game.word_list))


def test_undo_and_redo_walk_the_whole_game_across_reloads():
    history = play_out(new_game(board=Board.blank(5, 5)), 3).history
    table, dice, at = Table(history[-1]), random.Random(1), len(history) - 1
    for step in [*[-1] * at, *[1] * at, *dice.choices([-1, 1], k=100)]:
        assert (bool(undo_request(table)), can_redo(table)) == (at > 0, at < len(history) - 1)
        if 0 <= at + step < len(history):
            undo(table) if step < 0 else redo(table)
            table, at = reloaded(table), at + step
            assert table.game == history[at]


def test_another_move_ends_the_redo_but_the_same_one_does_not():
    table = table_of("write A1 T", "write B1 E", "write C1 N")
    for _ in range(3):
        undo(table)
    table.play("write a1 t")
    assert can_redo(table)
    table.play("pass")
    assert not can_redo(table)
    with pytest.raises(IllegalMove, match="no move to redo"):
        redo(table)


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
    assert undo_consent(table_of(*moves)) == consent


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
        undo(table)
        table = reloaded(table)
        barred.append(table.barred(D4))
    assert barred == [True, True, True]


def test_trying_a_letter_as_the_opponent_is_no_way_round_the_bar():
    table = table_of("pass")
    refuse(table)
    undo(table)
    assert table.barred(D4)
    table.play("write A1 T")
    table.play("write B1 E")
    assert not table.barred(D4)


def test_a_bar_never_binds_the_computer():
    table = table_of("write A1 T", "write B1 E", players=SOLO)
    refuse(table)
    undo(table)
    table.play("write A1 T")
    assert not table.barred(D4)


def test_an_ending_opens_the_review_so_undoing_it_is_help():
    solo, by_link = table_of("resign", players=SOLO), table_of("resign", seat=0)
    undo(solo)
    assert solo.game.setup.assisted
    assert not undo_request(by_link)


def test_redo_is_no_way_round_the_bar():
    table = table_of("claim D4")
    undo(table)
    refuse(table)
    assert not can_redo(table)


def test_against_the_computer_undo_and_redo_step_over_its_moves():
    table = table_of("write A1 T", "write B1 E", players=SOLO)
    undo(table)
    assert (table.game.moves, table.my_move, table.game.setup.assisted) == ([], True, False)
    redo(table)
    assert len(table.game.moves) == 2
    assert not undo_request(table_of("write A1 T", players=SOLO, first=1))


def test_help_against_the_computer_marks_the_game_for_good():
    undone, allowed, hinted = (table_of("write A1 T", "pass", players=SOLO) for _ in range(3))
    undone.play("claim D4")
    assert undo_consent(undone) is None
    undo(undone)
    allowed.play("allow VLOG")
    hinted.note_hint()
    for table in (undone, allowed, hinted):
        undo(table)
        assert reloaded(table).game.setup.assisted
    assert hinted.game.setup.hinted


def test_a_hint_between_people_is_noted_but_is_no_assistance():
    table = table_of()
    table.note_hint()
    assert (table.game.setup.hinted, table.game.setup.assisted) == (True, False)


def test_by_link_a_device_moves_and_undoes_only_for_its_seat():
    table = table_of("write A1 T", seat=1)
    assert (table.my_move, bool(undo_request(table))) == (True, False)
    table.play("claim D4")
    assert (table.my_move, bool(undo_request(table)), undo_consent(table)) == (False, True, None)
    with pytest.raises(IllegalMove, match="the other player’s move"):
        table.play("accept")
    table.remote.note(sent=2)
    assert undo_consent(table) == 0


def test_each_seat_has_a_status():
    tables = table_of(), table_of(players=SOLO), reloaded(table_of(seat=1))
    assert [[seat.status for seat in table.seats] for table in tables] == [
        [Status.HERE, Status.HERE],
        [Status.HERE, Status.COMPUTER],
        [Status.BY_LINK, Status.HERE],
    ]


def test_a_game_from_elsewhere_is_this_devices_once_someone_plays_on():
    going, over = (
        Table(Watched.from_record(table_of(move).game.to_record(), WORDS))
        for move in ("pass", "resign")
    )
    assert (reloaded(going).watched, over.here, undo_request(over)) == (True, [], None)
    going.play("write A1 T")
    assert not reloaded(going).watched


WALLED_IN = ("claim B1", "accept", "claim A2", "accept")  # no word has room on A1


@pytest.mark.parametrize("seat", [None, 0])
def test_with_a_target_a_claim_with_no_room_is_accepted_and_undone_as_one_move(seat):
    table = table_of(*WALLED_IN, target=7, seat=seat)
    table.play("claim A1")
    assert (table.notation[4:], table.my_move) == (["claim A1", "accept"], True)
    assert undo_consent(table) == (1 if seat is None else None)
    undo(table)
    assert len(table.notation) == 4
    table.play("claim A1")
    assert (len(table.notation), table.undone) == (6, [])
    table.play("claim F6")
    assert table.game.pending


def test_nobody_is_said_to_have_accepted_a_claim_that_had_no_room():
    table = table_of(*WALLED_IN, target=7)
    assert last_move(table.game) == "Red accepted the claim on A2"
    table.play("claim A1")
    assert last_move(table.game) == "No room for a word on A1: a point for Blue"


def test_without_a_target_only_a_table_with_a_remote_seat_accepts_a_claim_itself():
    plain, online = table_of(*WALLED_IN), table_of(*WALLED_IN, seat=0)
    for table in (plain, online):
        table.play("claim A1")
    assert (bool(plain.game.pending), bool(online.game.pending)) == (True, False)
