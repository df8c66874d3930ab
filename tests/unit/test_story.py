"""What the board tells at the end of a game, and who is praised for what."""

import pytest

from game import Board, Lexicon, Rules
from game.rules.moves import parse_move
from game.rules.setup import Player
from game.screens.routes import ToScreen
from game.screens.saves.picture import picture_of
from game.study.board_words import finding_complete
from game.text import Word
from game.words.vocabulary import blocked_words
from game.work import finish
from tests.unit.harness import Page
from tests.unit.played import new_game

ENGLISH = Lexicon.bundled()
BAIT = Board.parse("..IRC...\n........\n........\n........")


def page_of(*moves, board=BAIT, **setup):
    """A letter with a word in mind is given as "write G1 I: CIRCUIT B1 across"."""
    page = Page(new_game(lexicon=ENGLISH, board=board, rules=Rules(whole_words=True), **setup))
    play(page, *moves)
    return page


def play(page, *moves):
    for text in moves:
        move, _, word = text.partition(": ")
        page.table.play(move, in_mind=parse_move(f"prove {word}").proof if word else None)
    page.wait()


def story(page):
    panel = page.scene.panel
    lines = [panel.best, *panel.lines] if panel else []
    return {line.label(): [word for word, _ in line.words] for line in lines if line}


def rings(rows, **setup):
    game = new_game(lexicon=ENGLISH, board=Board.parse(rows.replace(" ", "\n")), **setup)
    return [str(ring) for ring in finish(finding_complete(game))]


def test_the_longest_everyday_words_are_ringed_both_ways_and_may_overlap():
    assert rings("QTENTSTAR #A####### #X####### #I#######") == [
        "TENTS B1 across",
        "STAR F1 across",
        "TAXI B1 down",
    ]


def test_no_rare_blocked_short_or_unfinished_word_is_ringed():
    blocked = min(word for word in blocked_words() if len(word) == 4 and word in ENGLISH)
    assert rings(f"ZEBU {blocked} CAT# TE.T") == []
    assert rings("CAT# #### #### ####", rules=Rules(min_word=3)) == ["CAT A1 across"]


def test_words_in_mind_show_only_at_the_end_and_survive_a_reload():
    page = page_of("write G1 I: CIRCUIT B1 across", "write B4 E: TENT A4 across")
    assert (page.scene.panel, page.scene.rings) == (None, ())
    page.reload()
    play(page, "resign")
    assert story(page) == {"Traps never sprung": ["CIRCUIT"], "Red had in mind": ["TENT"]}
    page.tap("G1")
    assert (
        f"{page.scene.spoken}." == page.scene.detail == "Blue wrote I on G1, thinking of CIRCUIT."
    )
    assert [part for part in page.scene.detail.parts if isinstance(part, Word)] == ["CIRCUIT"]
    assert page.scene.proof.word == "CIRCUIT"


@pytest.mark.parametrize(
    ("letter", "between", "praised"),
    [
        ("write G1 I: CIRCUIT B1 across", ["write A4 T", "write H4 S"], True),
        ("write G1 I", [], True),
        ("write G1 I", ["write A4 T", "write H4 S"], False),
    ],
)
def test_a_trap_needs_the_word_in_mind_or_a_letter_just_before_the_claim(letter, between, praised):
    page = page_of(letter, *between, "claim F1", "refute CIRCUIT B1 across")
    assert ("The trap worked" in page.scene.caption) == praised
    play(page, "resign")
    trap = {"Traps that worked": ["CIRCUIT"]} if praised else {}
    assert story(page) == {"Best find, by Blue": ["CIRCUIT"], **trap}


def test_a_word_that_a_hint_gave_is_never_praised():
    page = page_of("write G1 I", "claim F1", hints=(True, True))
    page.press("Hint", "Hint", "Hint")
    play(page, "refute CIRCUIT B1 across")
    play(page, "claim A4", "refute TENT A4 across", "resign")
    assert story(page) == {"Best find, by Red": ["TENT"]}
    page.go(ToScreen.REVIEW)
    assert [moment.note for moment in page.scene.answers[:1]] == ["TENT"]
    assert "Best trap" not in [moment.label for moment in page.scene.answers]


@pytest.mark.parametrize(("less", "more"), [("FOBS", "STIFFLY"), ("HOUSES", "ZEBU")])
def test_the_best_find_is_long_or_rare_and_a_plural_is_no_longer(less, more):
    moves = "claim A1", f"refute {less} A1 across", "claim A3", f"refute {more} A3 across"
    assert story(page_of(*moves, "resign", board=Board.blank(8, 4))) == {
        "Best find, by Blue": [more]
    }


def test_the_computer_tells_all_its_words_at_the_end():
    page = page_of(board=Board.blank(8, 8), players=(Player("Al", "A"), Player("C", "C", 3, 7)))
    page.write("D4 E")
    page.wait(5)
    (note,) = page.table.words_in_mind
    assert note.proof.word not in page.scene.caption
    play(page, "resign")
    assert list(story(page).values()) == [[note.proof.word]]


def test_the_picture_rings_words_and_signs_each_claim():
    claims = "claim A4", "accept", "pass", "claim B4", "accept", "resign"
    page = page_of(*claims, board=Board.parse("TENT\n....\n....\n...."))
    patches = picture_of(page.table.game, page.scene.rings)
    assert sum(patch.ring for patch in patches) == 1
    signs = [patch.text for patch in patches if patch.colour == "paper" and patch.text]
    scores = [patch.text for patch in patches if patch.text.endswith(" 1")]
    assert signs == [score[0] for score in scores]
    assert len(set(signs)) == 2
