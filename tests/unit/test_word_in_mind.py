"""Writing from a word or from an idea, and the notes that stay on the screen."""

import random

import pytest

from game import Board, Lexicon, Rules, legal_letters
from game.rules.board import Square
from game.rules.counting_words import everyday_words
from game.rules.presets import FAMILY, SHORT
from game.screens.play.pencil import writable
from game.screens.stage.from_scene import pending_points
from game.screens.stage.sheet import look_of
from game.study.ideas import finding_ideas
from game.words.child_words import for_children
from game.words.vocabulary import blocked_words
from game.work import finish
from tests.unit.harness import Page
from tests.unit.played import new_game, preset_game

ENGLISH = Lexicon.bundled()


def board_of(rows):
    return Board.parse(rows.replace(" ", "\n"))


def page_on(rows="..N... ...... ...... ......", *, seat=None, lexicon=ENGLISH, **setup):
    return Page(new_game(lexicon=lexicon, board=board_of(rows), **setup), seat=seat)


def typing(page, square, word):
    page.tap(square)
    page.press("Word")
    page.do("typed", word)


def leads(page):
    looks = {str(at): look_of(page.scene, at) for at in page.scene.game.board.squares}
    return {at: f"{look.pencil} {look.lead}" for at, look in looks.items() if look.pencil}


def reply(page, *moves):
    """The other device's moves."""
    with page.table.changing():
        for move in moves:
            page.table.advance(page.table.game.play(move))
    page.wait()


def test_enter_writes_the_letter_that_is_pencilled_and_other_place_moves_the_word():
    page = page_on("...... ...... ...... ......")
    typing(page, "B1", "tent")
    assert (str(page.scene.proof), page.scene.tentative) == ("TENT B1 across", True)
    page.press("Other place")
    assert str(page.scene.proof) == "TENT B1 down"
    assert page.scene.spoken.startswith("It runs down from B1")
    page.press("Other place")
    assert page.scene.detail.startswith("Enter writes E on B1.")
    page.press("Enter")
    assert page.table.notation == ["write B1 E"]
    assert [str(note.proof) for note in page.table.words_in_mind] == ["TENT A1 across"]


def test_the_pencil_consults_no_list():
    seen = []
    for word in ("TENT", "TENX"):
        page = page_on()
        typing(page, "B1", word)
        seen.append(page.scene._replace(game=None, proof=None, word_field=None, actions=None))
        assert not page.table.tested_squares
    assert seen[0] == seen[1]


def test_a_tap_writes_another_letter_only_where_the_word_would_prove_its_square():
    page = page_on("..N... O..... ...... ......")
    typing(page, "B1", "TENT")
    assert leads(page) == {"A1": "T faint", "B1": "E writable", "D1": "T writable"}
    page.tap("A1")
    assert "must also go through the O" in page.scene.detail
    assert (page.scene.word_field.text, page.table.tested_squares) == ("TENT", {})
    page.do("select", Square.parse("D1"))  # the arrow keys only move the cursor
    assert page.table.notation == []
    page.tap("D1")
    assert (page.table.notation, str(page.table.notes[0].square)) == (["write D1 T"], "D1")


@pytest.mark.parametrize(("word", "barred"), [("TENX", True), ("TEST", False), ("TEN", False)])
def test_only_a_word_refused_as_unlisted_bars_its_square(word, barred):
    page = page_on()
    typing(page, "B1", word)
    page.do("submit")
    assert ("cannot claim B1" in page.scene.detail) == barred
    page.reload()
    assert page.scene.word_field.text == word
    page.press("Back")
    assert bool(page.action("Claim").disabled) == barred


def test_an_unlisted_word_bars_the_square_that_was_tapped_and_is_written_there_once_allowed():
    page = page_on()
    typing(page, "B1", "TENX")
    page.tap("D1")
    assert [str(square) for _, square in page.table.tested_squares] == ["D1"]
    page.press("Allow it", "Allow the word")
    assert page.table.notation == ["allow TENX", "write D1 X"]


def test_leaving_a_word_while_it_is_looked_up_is_no_free_test():
    page = page_on()
    page.download_seconds = 5
    typing(page, "B1", "TENX")
    page.do("submit")
    assert page.scene.detail == "Looking up TENX…"
    page.press("Back")
    assert page.action("Claim").disabled


def test_a_challenge_with_several_places_writes_the_letter_that_is_pencilled():
    page = page_on("...... ...... ...... ......")
    page.claim("B1")
    page.press("Challenge")
    page.do("typed", "TENT")
    page.press("Other place", "Other place")
    assert page.scene.detail == "Enter writes E on B1."
    page.press("Enter")
    assert page.table.notation[-1] == "refute TENT A1 across"


def test_ideas_late_in_a_game_excuse_no_earlier_missed_claim():
    page = page_on("QQ.Q ###Q .... ....")
    page.write("A3 T", "A4 T")
    page.press("Ideas", "Offer to stop", "End the game", "Review", "Next mistake")
    assert "Left unclaimed: C1" in page.scene.detail
    assert page.scene.caption.startswith("1.")


def test_a_wide_word_stays_out_of_the_record_unless_its_letter_needs_it():
    page = page_on("........ ........ ........ ........")
    typing(page, "A1", "BEAKLESS")
    page.do("submit")
    assert (page.table.notation, page.table.notes[0].proof.word) == (["write A1 B"], "BEAKLESS")


@pytest.mark.parametrize(
    ("lexicon", "word", "said"),
    [
        (ENGLISH, "TUESDAY", "list. Names and words with a capital do not count."),
        (Lexicon.bundled("de"), "OTTOKAR", "list. Names do not count."),
        (Lexicon.from_words(["saturday"]), "TUESDAY", "list. After that try"),
    ],
)
def test_a_refusal_says_that_names_do_not_count(lexicon, word, said):
    page = page_on("........ ........ ........ ........", lexicon=lexicon)
    typing(page, "A1", word)
    page.do("submit")
    assert said in page.scene.detail


@pytest.mark.parametrize(
    ("moves", "stays"),
    [
        (["write D1 T"], True),
        (["write D1 D"], False),
        (["write E1 S"], False),  # whole words
        (["claim D1"], True),
    ],
)
def test_a_note_stays_until_the_board_blocks_it(moves, stays):
    page = page_on(seat=0, rules=SHORT.rules)
    typing(page, "B1", "TENT")
    page.do("submit")
    reply(page, *moves)
    page.reload()
    assert leads(page).get("A1") == ("T note" if stays else None)


@pytest.mark.parametrize("seat", [0, None])
def test_a_challenge_begins_with_the_word_in_mind_but_not_for_two_at_one_device(seat):
    page = page_on(seat=seat)
    typing(page, "B1", "TENT")
    page.do("submit")
    assert bool(page.scene.notes) == (seat == 0)
    reply(page, "claim D1")
    page.press("Challenge")
    assert page.scene.word_field.text == ("" if seat is None else "TENT")
    assert "TENT" not in page.table.game.to_record()
    page.press("Enter")
    assert page.scene.game.scores == ((0, 1) if seat is None else (2, 0))


def test_a_plain_letter_that_goes_on_with_a_note_has_that_word_behind_it():
    page = page_on(seat=0)
    typing(page, "B1", "TENT")
    page.do("submit")
    reply(page, "write F4 S")
    page.write("A1 T")
    assert [note.proof.word for note in page.table.words_in_mind] == ["TENT", "TENT"]


def test_a_claim_is_pending_until_it_is_answered():
    page = page_on()
    page.claim("A1")
    assert [pending_points(page.scene.game, seat) for seat in (0, 1)] == [1, 0]
    assert "Blue 1" not in page.scene.spoken
    page.press("Accept")
    assert (pending_points(page.scene.game, 0), "Blue 1" in page.scene.spoken) == (0, True)


def test_ideas_go_round_three_words_whose_letters_can_be_tapped():
    page, shown = page_on(), []
    assert page.action("Ideas").note == "ends claiming"
    for _ in range(4):
        page.press("Ideas")
        shown.append(page.scene.proof)
        assert shown[-1].word in page.scene.spoken
    assert (len({proof.word for proof in shown}), shown[0]) == (3, shown[3])
    square = min(page.scene.writable)
    page.tap(square)
    assert page.table.notation == [f"write {square} {shown[0].letters[square]}"]
    assert (page.table.notes[0].proof, page.table.game.setup.hinted) == (shown[0], False)


@pytest.mark.parametrize("hints", [False, True])
def test_ideas_end_the_claims_of_that_turn_or_make_them_hints(hints):
    page = page_on(hints=(hints, False))
    page.press("Ideas")
    assert not page.table.game.setup.hinted
    page.reload()
    page.tap("F4")
    page.do("press", page.action("Claim"))
    assert (bool(page.scene.game.pending), page.scene.game.setup.hinted) == (hints, hints)
    if not hints:
        assert page.toast == "After Ideas, you cannot claim this turn."
        page.write("F4 S")
        page.claim("A4")


def test_ideas_are_not_offered_while_an_answer_waits_but_are_beside_doubt():
    page = page_on(rules=Rules(bluffing=True))
    page.write("A1 T")
    assert page.action("Ideas")
    page.press("Doubt")
    assert "Ideas" not in [action.label for action in page.actions()]


def test_where_no_everyday_word_fits_an_idea_is_a_rarer_one_or_a_letter_or_none():
    page = page_on("SYZ.GY ###### ###### ######", rules=SHORT.rules)
    page.press("Ideas")
    assert page.scene.proof.word == "SYZYGY"
    word = next(word for word in sorted(blocked_words()) if len(word) == 4)
    page = page_on(f".{word[1:]} #### #### ####", lexicon=Lexicon.from_words([word]))
    page.press("Ideas")
    assert word not in page.scene.detail
    page.tap("A1")
    assert (page.table.notation, page.table.notes) == ([f"write A1 {word[0]}"], ())
    page = page_on("Q.## #### #### ####")
    page.press("Ideas")
    assert page.scene.detail.startswith("No letter fits anywhere.")


@pytest.mark.parametrize("preset", [SHORT, FAMILY])
@pytest.mark.parametrize("seed", range(3))
def test_ideas_alone_play_a_game_until_no_letter_fits(preset, seed):
    dice, game = random.Random(seed), preset_game(preset, ENGLISH)
    while not game.over and (ideas := finish(finding_ideas(game))):
        idea = dice.choice(ideas)
        if len(idea.word) > 1:
            assert not preset.everyday or idea.word in for_children(ENGLISH)
            assert idea.word not in blocked_words()
        if len(game.moves) < 12:
            assert (len(ideas), idea.word in everyday_words(ENGLISH)) == (3, True)
        square = dice.choice(sorted(writable(idea, game) or [idea.start]))
        game = game.play(f"write {square} {idea.letters[square]}")
    board = game.board
    assert not any(legal_letters(board, at, game.lexicon, game.rules) for at in board.blanks())
