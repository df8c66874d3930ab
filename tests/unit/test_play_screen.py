"""The live game, played through its screen."""

import pytest

from game import Board, Lexicon, Rules
from game.rules.board import Square
from game.rules.presets import FAMILY, SHORT
from game.rules.setup import Player
from game.screens.routes import ToDialog, ToScreen
from game.screens.stage.sheet import in_play
from game.screens.wording.names import shown_players
from game.storage.settings import Settings
from game.text import Word
from tests.unit.harness import Page
from tests.unit.played import new_game, preset_game

ENGLISH = Lexicon.bundled()
ENTICE = ["G6 T", "I6 C", "G5 S", "J6 E", "G7 A", "F6 N", "G8 M", "E6 E", "G9 I", "H6 I"]


def page_of(*moves, seat=None, **setup):
    return Page(new_game(*moves, lexicon=ENGLISH, **setup), seat=seat)


def solo(level, *moves, **setup):
    players = (Player("Blue", "B"), Player("Beginner", "Co", level, 7))
    return page_of(*moves, players=players, board=SHORT.board, **setup)


def challenging():
    page = Page()
    page.write(*ENTICE)
    page.claim("D6")
    page.press("Challenge")
    return page


def flagged(page, kind):
    return [str(square) for square, flag in page.scene.flags.items() if flag.kind == kind]


def test_the_ways_in_show_before_the_first_move_only():
    page = Page()
    assert (page.scene.ways_in, page.scene.awake) == (True, False)
    page.write("A1 A")
    assert (page.scene.ways_in, page.scene.awake) == (False, True)
    page.press("Offer to stop", "End the game")
    assert (page.scene.ways_in, page.scene.awake) == (False, False)


def test_a_claim_shows_its_room_by_shape_alone():
    rooms = []
    for lexicon in (ENGLISH, Lexicon.from_words(["zzzz"])):
        board = Board.parse("....#.\n.A....\n......\n......")
        page = Page(new_game("claim B1", lexicon=lexicon, board=board))
        rooms.append(sorted(map(str, page.scene.room)))
        assert flagged(page, "adjoining") == ["B2"]
    assert rooms == [["B1", "B2", "B3", "B4"]] * 2


def test_a_word_is_pencilled_as_it_is_typed_with_no_verdict():
    page, seen = challenging(), []
    for word in ("TENT", "XENT"):
        page.do("typed", word.lower())
        scene = page.scene
        assert (str(scene.proof), scene.tentative) == (f"{word} D6 across", True)
        assert scene.detail == scene.spoken == f"Enter writes {word[0]} on D6."
        seen.append(scene._replace(proof=None, word_field=None, detail="", spoken=""))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    ("typed", "place"), [("C", "B2 across"), ("CA", "B2 across"), ("SC", "A2 across")]
)
def test_a_word_half_typed_lies_where_it_could_go_on(typed, place):
    board = Board.parse("......\n.CAT..\n......\n......")
    page = page_of("claim E2", board=board, rules=SHORT.rules)
    page.press("Challenge")
    page.do("typed", typed)
    assert str(page.scene.proof) == f"{typed} {place}"
    assert page.scene.proof.letters.keys() <= page.scene.room


def test_the_letter_that_begins_a_challenge_begins_its_word():
    page = page_of("claim A1")
    page.do("letter", "T")
    assert page.scene.word_field.text == "T"


def test_a_word_that_fails_lies_at_its_nearest_miss():
    page = challenging()
    page.enter("TEST")
    assert (str(page.scene.proof), flagged(page, "clash")) == ("TEST D6 across", ["F6"])
    assert page.scene.problem
    assert "F6" in page.scene.detail
    page.do("typed", "TES")
    assert (page.scene.problem, flagged(page, "clash")) == (False, [])


def test_accept_is_out_of_the_way_while_a_word_is_typed():
    page = challenging()
    assert page.action("Accept")
    page.do("typed", "XENT")
    assert [action.label for action in page.actions()] == ["Undo", "Redo", "Back", "Enter"]
    page.press("Enter", "Accept")
    assert page.scene.headline == "Blue to play"
    assert page.scene.detail.startswith("The claim stands")


def test_a_hint_hides_neither_the_claim_nor_the_way_to_allow_a_word():
    page = page_of("claim A1", hints=(True, True))
    page.press("Hint", "Challenge")
    page.enter("XENT")
    assert (flagged(page, "asked"), page.scene.offer.label) == (["A1"], "Allow it")


def test_a_hint_about_other_squares_lets_go_of_the_selected_one():
    page = page_of(board=Board.parse(".#......\n#.......\n........\n........"), hints=(True, True))
    page.tap("H3")
    page.press("Hint")
    assert page.scene.selected is None
    page.tap("A1")
    page.press("Hint", "Claim")
    assert page.table.notation == ["claim A1"]


def test_allow_it_is_for_the_word_in_the_field():
    page = challenging()
    page.enter("XENT")
    stale = page.action("Allow it")
    page.do("typed", "ZENT")
    assert page.scene.offer is None
    page.do("press", stale)
    assert page.scene.question is None
    page.do("submit")
    page.press("Allow it")
    assert (page.scene.question.title, page.scene.question.facing) == (
        "Blue, do you allow ZENT?",
        0,
    )
    page.press("Refuse")
    assert page.scene.game.scores == (1, 0)
    page.press("Allow it", "Allow the word")
    assert page.table.notation[-2:] == ["allow ZENT", "refute ZENT D6 across"]


def test_by_link_the_absent_opponent_is_not_asked_on_this_screen():
    page = page_of("claim A1", seat=1)
    page.press("Challenge")
    page.enter("XENT")
    page.press("Allow it")
    assert (page.scene.question, page.scene.offer.label) == (None, "Send")


def test_a_real_word_outside_the_everyday_list_is_named_and_can_be_allowed():
    page = Page(preset_game(FAMILY, ENGLISH))
    page.claim("A1")
    page.press("Challenge")
    page.enter("SYZYGY")
    assert "a real word" in page.scene.detail
    page.press("Allow it", "Allow the word")
    assert page.scene.game.scores == (0, 2)


def test_an_answer_counts_only_for_the_position_that_it_was_about():
    page = page_of("claim A1")
    other = Page(storage=page.storage)
    page.press("Undo")
    other.press("Accept")
    page.press("Agree")
    assert page.table.notation == ["claim A1", "accept"]
    assert page.scene.question is None


def test_a_stale_redo_is_refused_in_words():
    page = page_of("write A1 A")
    page.press("Undo")
    redo = page.action("Redo")
    page.write("B1 B")
    page.do("press", redo)
    assert (page.scene.detail, page.table.notation) == ("There is no move to redo.", ["write B1 B"])


def test_a_letter_of_another_alphabet_is_only_named():
    page = Page()
    page.write("D4 С")
    assert page.scene.detail == "С is not a letter of this game’s words."
    assert not page.table.tested_squares
    page.press("Claim")


@pytest.mark.parametrize("hints", [False, True])
def test_a_refused_letter_bars_the_claim_or_makes_it_a_hint(hints):
    page = page_of("write A1 Q", "pass", hints=(hints, True))
    page.write("B1 Q")
    page.reload()
    page.tap("B1")
    reason = page.action("Claim").disabled
    assert (bool(reason), reason in page.scene.detail) == (not hints, True)
    page.do("press", page.action("Claim"))
    assert (page.scene.game.setup.hinted, bool(page.scene.game.pending)) == (hints, hints)
    assert page.toast == reason


def test_hints_can_be_for_one_player():
    page = page_of(hints=(False, True))
    assert "hint" not in page.scene.actions
    page.write("A1 A")
    page.press("Hint")
    assert page.scene.detail.startswith("There is no square to claim.")


@pytest.mark.parametrize(
    ("level", "bluffing", "shown"),
    [(1, False, True), (2, False, False), (1, True, False)],
)
def test_level_1_pencils_in_its_word(level, bluffing, shown):
    page = solo(level, rules=Rules(bluffing=bluffing), first=1)
    page.wait(3)
    scene, move = page.scene, page.table.game.last_move
    assert (bool(scene.proof), scene.game.setup.hinted) == (shown, False)
    if shown:
        assert scene.proof.letters[move.square] == move.letter
        assert Word(scene.proof.word) in scene.caption.parts


def test_against_the_computer_the_person_is_you():
    page = solo(1)
    assert [player.name for player in shown_players(page.scene.game)] == ["You", "Doodle"]
    assert page.scene.headline == "Your turn"
    page.write("C3 E")
    assert page.scene.caption == "You wrote E on C3"
    page.tap("H8")
    page.wait(3)
    assert page.scene.selected == Square.parse("H8")
    page.press("Undo")
    assert page.scene.caption.startswith("Undone: You wrote E on C3. Doodle")


def test_the_computer_waits_for_its_code_and_says_so():
    page = solo(1)
    page.online = False
    page.write("C3 E")
    page.wait(20)
    assert (len(page.table.notation), list(page.session.notices.banners)) == (1, ["loading"])
    page.online = True
    page.wait(10)
    assert (len(page.table.notation), page.session.notices.banners) == (2, {})


@pytest.mark.parametrize(
    ("players", "initials"),
    [
        ((Player("Ada", "A"), Player("Ann", "A")), ["Ad", "An"]),
        ((Player("Ann", "A"), Player("Anne", "A")), ["A", "A′"]),
    ],
)
def test_equal_initials_differ_and_look_like_no_square(players, initials):
    assert [player.initials for player in shown_players(new_game(players=players))] == initials


def test_a_name_cannot_turn_the_text_after_it():
    players = (Player("A\u202eda", "A"), Player("Bo", "B"))
    assert page_of(players=players).scene.headline == "Ada to play"


def test_claims_challenges_and_the_end_are_moments():
    page, moments = page_of(head_start=(1, 0)), []
    for move in ("claim A1", "refute TENT A1 down", "claim L12", "accept", "pass", "pass"):
        page.table.play(move)
        moments.append(page.scene.moment and page.scene.moment._replace(square=None))
    assert moments == [
        ("claim", 0, None, 1),
        ("challenge", 1, None, 2),
        ("claim", 1, None, 1),
        None,
        None,
        ("end", 1, None, 0),
    ]
    page.reload()
    assert page.scene.moment is None


def test_the_end_keeps_undo_one_tap_away():
    page = page_of(
        *("claim A1", "refute TENT A1 across", "claim A3", "refute SYZYGY A3 across"),
        *("write B1 E", "doubt", "prove TENT A1 across", "write C1 N", "write D1 T"),
        *("write L12 Q", "doubt", "concede", "claim F6", "accept", "claim F7", "resign"),
        rules=Rules(bluffing=True),
        head_start=(0, 3),
    )
    assert [action.label for action in page.actions()] == [
        "Send this trap",
        "Rematch",
        "Review",
        "Share",
        "Undo",
    ]
    page.press("Undo")
    assert page.scene.question.title == "Let Red take a move back?"


def test_by_link_a_game_that_the_friend_starts_has_a_link_to_send():
    page = page_of(seat=1)
    assert page.action("Send the link").does == ToDialog.SHARE


def test_a_record_in_which_you_ran_out_of_time_says_so():
    page = solo(2, "write A1 A", "pass", "timeout")
    assert page.scene.detail.startswith("You ran out of time.")
    assert page.scene.spoken == f"Computer wins. {page.scene.detail}"


def test_by_link_the_page_says_to_send_until_it_is_sent():
    page = page_of(seat=0)
    page.write("A1 A")
    page.press("Send move")
    assert page.dialogs == [ToDialog.SHARE]
    page.mark_sent()
    page.reload()
    assert page.scene.detail == "When Red sends a link back, open it."


def test_by_link_the_ending_is_sent_before_a_rematch():
    page = page_of("pass", seat=1)
    page.press("End the game")
    assert [action.label for action in page.actions()] == ["Send", "Review"]
    page.mark_sent()
    assert page.action("Rematch").does is ToScreen.REMATCH
    page.press("Rematch")
    assert (page.table.here, page.table.notation) == ([1], [])


def test_face_to_face_the_controls_go_to_whoever_must_act_or_agree():
    page = page_of("claim A1")
    assert page.scene.facing is None
    page.session.settings_store.keep(Settings(face_to_face=True))
    assert page.scene.facing == 1
    page.press("Accept", "Undo")
    assert (page.scene.facing, page.scene.question.facing) == (0, 0)


@pytest.mark.parametrize(
    ("rows", "question"),
    [
        (".#.. .... .... ....", "Can a word go through B2?"),
        (".... A.T. .... ....", "Can a word go through B2 and the A or T next to it?"),
        (".... .... .E.. ....", "Can a word go through B2 and the E next to it?"),
        (".... A..# .... ....", "There is no room for a word on B2."),
    ],
)
def test_choosing_claiming_and_challenging_show_and_ask_the_same(rows, question):
    page = page_of(board=Board.parse(rows.replace(" ", "\n")))
    page.tap("B2")
    chosen = page.scene.room, flagged(page, "adjoining")
    assert len(chosen[1]) == sum(map(str.isalpha, rows))
    assert bool(chosen[0]) == question.endswith("?")
    assert question in page.scene.detail
    assert question in page.scene.spoken
    for label in ("Claim", "Challenge"):
        page.press(label)
        assert (page.scene.room, flagged(page, "adjoining")) == chosen
        assert question in page.scene.detail
        assert question in page.scene.spoken


def test_the_last_letter_is_marked_as_a_neighbour_too():
    page = page_of("write A1 T")
    page.tap("B1")
    assert flagged(page, "adjoining") == ["A1"]


def test_a_wide_word_counts_in_a_challenge_unasked_and_is_no_assistance():
    page = solo(1, "claim A1", first=1)
    page.press("Challenge")
    page.enter("BEAKLESS")
    page.do("letter", "B")
    assert page.table.notation[1:3] == ["allow BEAKLESS", "refute BEAKLESS A1 across"]
    assert not page.table.game.setup.assisted


def test_a_wide_word_counts_in_a_proof_and_for_a_refused_letter():
    page = page_of("write A1 B", "doubt", rules=Rules(bluffing=True))
    page.press("Prove")
    page.enter("BEAKLESS")
    assert page.table.notation[2:] == ["allow BEAKLESS", "prove BEAKLESS A1 across"]
    page = page_of(board=Board.parse("BEAKL.SS\n########\n........\n........"), rules=SHORT.rules)
    page.write("F1 E")
    page.press("Word")
    page.enter("BEAKLESS")
    assert page.table.notation == ["allow BEAKLESS", "write F1 E"]


def test_a_wide_word_that_does_not_fit_is_neither_allowed_nor_called_unknown():
    page = challenging()
    page.enter("NEONS")
    assert (page.scene.problem, "word list" in page.scene.detail) == (True, False)
    assert page.table.notation[-1] == "claim D6"


def test_family_and_imported_lists_have_no_wide_words():
    for game in (
        preset_game(FAMILY, ENGLISH),
        new_game(lexicon=Lexicon.from_words(["neon"])),
    ):
        page = Page(game.play("claim A1"))
        page.press("Challenge")
        page.enter("NEONS")
        assert (page.scene.offer.label, page.table.notation) == ("Allow it", ["claim A1"])


def test_a_word_waits_for_the_wide_list_and_can_be_tried_again_without_it():
    page = page_of("claim A1")
    page.press("Challenge")
    page.online = False
    page.enter("NEONS")
    assert "could not be fetched" in page.scene.detail
    page.online, page.download_seconds = True, 3
    page.do("submit")
    assert (page.scene.detail, page.scene.problem) == ("Looking up NEONS…", False)
    page.wait(4)
    assert page.scene.game.scores == (0, 2)


def test_a_word_that_was_changed_while_it_waited_is_not_played():
    page = page_of("claim A1")
    page.press("Challenge")
    page.download_seconds = 3
    page.enter("NEONS")
    page.do("typed", "NEON")
    page.wait(4)
    assert (page.table.notation, page.scene.problem) == (["claim A1"], False)


@pytest.mark.parametrize("second", ["TENT", "NEONS"])
def test_a_word_that_is_entered_while_another_is_looked_up_is_played(second):
    page = page_of("claim A1")
    page.press("Challenge")
    page.download_seconds = 3
    page.enter("ZZZZ")
    page.do("typed", second)
    page.do("submit")
    page.wait(4)
    assert page.scene.game.scores == (0, 2)


def test_a_hint_against_the_computer_is_given_without_a_question():
    page = solo(2)
    page.press("Hint")
    assert (page.table.game.setup.hinted, page.scene.question) == (True, None)


def test_a_hints_word_gives_way_to_the_one_being_typed():
    page = page_of("claim A1", hints=(True, True))
    page.press("Hint", "Hint", "Hint", "Challenge")
    assert not page.scene.tentative
    page.do("typed", "ZO")
    assert page.scene.proof.word == "ZO"


def test_a_letter_that_is_spelt_with_two_is_explained_and_can_begin_a_word():
    page = page_of()
    page.write("A1 SS")
    assert page.scene.detail == "That is spelt SS here. Write one letter at a time."
    page.press("Claim")
    page.do("letter", "OE")
    assert page.scene.word_field.text == "OE"


def test_undo_selects_the_square_again():
    page = page_of("write C3 T")
    page.press("Undo")
    page.do("letter", "S")
    assert page.table.notation == ["write C3 S"]


def test_a_clash_is_kept_in_sight():
    page = challenging()
    page.enter("TEST")
    assert str(in_play(page.scene)) == "F6"


@pytest.mark.parametrize(("letter", "trap"), [("write C1 N", True), ("write L12 S", False)])
def test_a_trap_that_works_is_named(letter, trap):
    page = page_of(letter, "claim F6", "accept", "claim D1", "refute TENT A1 across")
    assert ("The trap worked" in page.scene.caption) == trap
    assert ("trap" in page.scene.spoken) == trap
