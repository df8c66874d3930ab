"""A pass is an offer to stop: at one device, with a clock, and between two devices."""

import pytest

from game import Board, Game, Lexicon, Rules
from game.online.match import Match
from game.rules.setup import Clock
from game.table.pairing import Message
from tests.unit.harness import Page
from tests.unit.played import WORDS, new_game, table_at, with_moves
from tests.unit.test_saves_flows import send

OPEN = Board.parse(".ENT\n....\nQQ.Q\n####")
DEAD = Board.parse("QQ.Q\n####\nQQ.Q\n####")


def offered(board=OPEN, **setup):
    page = Page(new_game(board=board, lexicon=Lexicon.bundled(), **setup))
    page.press("Offer to stop")
    return page


def test_each_answer_says_what_it_leads_to_and_the_better_one_leads():
    for head_start, result in ((2, 0), "Blue wins, 2 to 0"), ((0, 2), "Red wins, 2 to 0"):
        scene = offered(head_start=head_start).scene
        assert [(answer.label, answer.note, answer.primary) for answer in scene.answers] == [
            ("End the game", result, bool(head_start[1])),
            ("Play on", "Blue must write", not head_start[1]),
        ]
        assert "Stop here, Red? Blue offers to stop." in scene.spoken


def test_ending_the_game_takes_one_press():
    page = offered()
    page.press("End the game")
    assert (page.table.notation, page.scene.caption) == (["pass", "pass"], "Red ended the game")
    assert "Both players chose to stop" in page.scene.detail


def test_after_play_on_the_first_player_must_write_through_claims_and_a_reload():
    page = offered()
    page.press("Play on")
    assert page.scene.spoken == "Red chose to play on. Blue must write."
    assert "declined" in page.action("Offer to stop").disabled
    page.claim("C3")
    page.press("Accept")
    page.reload()
    page.press("Offer to stop")  # it looks the same whether or not a letter still fits
    assert (page.scene.problem, page.table.notation[-1]) == (True, "accept")
    page.write("A1 T")
    page.press("Offer to stop")
    assert page.table.game.state.offered


def test_the_board_stays_live_and_both_answers_stay_in_reach():
    page = offered()
    page.tap("A1")
    assert {"Claim", "Play on", "End the game"} <= {action.label for action in page.actions()}
    page.do("letter", "T")
    assert (page.table.notation, page.scene.headline) == (["pass", "write A1 T"], "Blue to play")


def test_play_on_ends_a_game_in_which_no_letter_fits():
    page = offered(DEAD)
    page.press("Play on")
    assert (page.table.notation, page.table.game.over) == (["pass", "pass"], True)


def test_a_concession_says_when_it_ends_the_game_and_is_blamed_only_then():
    page = offered(rules=Rules(bluffing=True))
    page.write("C3 Q")
    page.press("Doubt")
    assert page.action("Concede").note == "Blue wins, 2 to 0"
    page = Page(new_game("write C3 Q", "doubt", "concede", rules=Rules(bluffing=True)))
    page.write("A1 T")
    page.press("Offer to stop", "End the game")
    assert "Both players chose to stop" in page.scene.detail


def test_a_bar_holds_through_a_declined_offer():
    page = Page(new_game(board=OPEN, lexicon=Lexicon.bundled()))
    page.write("A1 Q")
    page.press("Offer to stop", "Play on")
    page.tap("A1")
    assert "cannot claim A1" in page.action("Claim").disabled


def test_ideas_before_play_on_do_not_bar_the_square_that_the_forced_letter_gives_away():
    page = offered()
    page.press("Ideas", "Play on", "Undo", "Agree")
    page.tap("C3")
    assert page.action("Claim").disabled
    page.press("Play on")
    page.write("A1 T")
    page.reload()
    page.claim("C3")
    assert page.scene.game.pending


def test_taking_back_an_offer_is_free_and_taking_back_its_answer_needs_consent():
    page = offered()
    page.press("Undo")
    assert page.table.notation == []
    page.press("Offer to stop", "Play on", "Undo")
    assert page.scene.question.title == "Let Red take a move back?"
    page.press("Agree")
    assert page.scene.headline == "Stop here, Red?"


def test_the_answer_is_timed_and_a_declined_offer_earns_no_seconds():
    page = offered(clock=Clock.full((1, 2), 5))
    page.wait(10)
    page.press("Play on")
    assert page.scene.clocks[:3] == ((60, 110), (False, False), 0)
    page.press("Undo", "Agree")
    assert page.scene.clocks.seconds == (65, 110)
    page.press("Redo")
    page.write("A1 T")
    assert page.scene.clocks.seconds == (65, 110)


def test_an_offer_from_another_device_is_not_hidden_by_a_square_chosen_beforehand():
    page = Page(new_game(board=OPEN, lexicon=Lexicon.bundled()), seat=1)
    page.tap("A1")
    with page.table.changing():
        Match(page.table).hear(Message(moves=("pass",)))
    assert [answer.label for answer in page.scene.answers] == ["End the game", "Play on"]


def test_an_offer_and_its_answer_travel_by_link():
    game = new_game(board=OPEN, lexicon=Lexicon.bundled())
    blue, red = Page(game, seat=0), Page(game, seat=1)
    blue.press("Offer to stop")
    send(blue, red)
    red.press("Play on")
    assert red.action("Send move").primary
    send(red, blue)
    assert (blue.scene.caption, blue.scene.headline) == ("Red chose to play on", "You must write")


@pytest.mark.parametrize(
    ("board", "seat", "before", "move", "why"),
    [
        (OPEN, 0, ["pass"], "decline", None),
        (DEAD, 0, ["pass"], "decline", "No letter fits"),
        (OPEN, 1, ["pass", "decline"], "pass", "declined"),
        (OPEN, 1, ["pass"], "decline", "Only you"),
        (OPEN, 0, ["write A1 T"], "decline", "no offer"),
    ],
)
def test_the_other_device_is_held_to_the_rule(board, seat, before, move, why):
    match = Match(table_at(new_game(*before, board=board), seat))
    match.hear(Message(moves=(*before, move)))
    assert match.table.notation == (before if why else [*before, move])
    assert why in str(match.remote.refusal) if why else not match.remote.refusal


def test_a_record_replays_as_it_was_ruled():
    record = with_moves(new_game("pass", board=DEAD), "decline")
    assert Game.from_record(record, WORDS).to_act == 0
    with pytest.raises(ValueError, match="no offer"):
        Game.from_record(record.replace("decline", "decline\ndecline"), WORDS)
