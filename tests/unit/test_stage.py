"""The stage's own logic: squares, keys, the tap guard and the tunes."""

from itertools import pairwise
from random import Random

import pytest

from game import Board, Bot, Game, Lexicon
from game.rules.board import MAX_SIDE, Square
from game.rules.presets import SHORT
from game.screens.routes import ToScreen
from game.screens.scene import Moment, Scene
from game.screens.stage import from_scene
from game.screens.stage.keypad import ERASE, edited, keypad
from game.screens.stage.sheet import changed_squares, in_play, look_of, moved
from game.screens.stage.tap_guard import TapGuard, Touch
from game.screens.stage.tunes import tune
from game.storage.settings import Settings
from tests.unit.harness import Page

WORDS = Lexicon.bundled()
BOARD = Board.blank(6, 5)


def looks(scene):
    return {square: look_of(scene, square) for square in scene.game.board.squares}


def test_redrawing_only_the_changed_squares_gives_the_whole_picture():
    page, random = Page(Game(SHORT.board, WORDS, SHORT.rules)), Random(1)
    shown, drawn, kinds = None, looks(page.scene), set()
    for _ in range(300):
        actions = [
            a
            for a in page.actions()
            if callable(a.does) and a.label not in ("Offer to stop", "End the game")
        ]
        if page.scene.word_field and random.random() < 0.7:
            page.do("typed", random.choice(["TENT", "APPRENTICESHIP", "QQ", "STARE"]))
            if random.random() < 0.5:
                page.do("submit")
        elif actions and (page.scene.question or random.random() < 0.4):
            page.do("press", random.choice(actions))
        else:
            page.tap(random.choice(page.scene.game.board.squares))
            if random.random() < 0.5:
                page.do("letter", random.choice("AESTQ"))
        scene = page.scene
        drawn |= {square: look_of(scene, square) for square in changed_squares(shown, scene)}
        assert drawn == looks(scene)
        shown = scene
        kinds |= {look.flag for look in drawn.values()}
    assert {"asked", "adjoining", "clash", "last"} <= kinds


def test_the_last_move_gives_up_its_highlight_to_a_chosen_square_but_is_still_spoken():
    page, last = Page(Game(BOARD, WORDS).play("write A1 T")), Square(0, 0)
    assert look_of(page.scene, last).flag == "last"
    page.tap(Square(3, 3))
    assert look_of(page.scene, last).flag is None
    assert look_of(page.scene, last).label.endswith("last move")


def test_a_game_opened_midway_is_drawn_whole():
    game = Game(SHORT.board, WORDS, SHORT.rules)
    blank = looks(Scene(game, ""))
    for _ in range(12):
        game = game.play(Bot(2, 1).choose(game))
    scene = Page(game).scene
    differing = {square for square, look in looks(scene).items() if look != blank[square]}
    assert differing
    assert differing <= changed_squares(None, scene)


def test_the_selection_is_kept_in_sight_before_a_claim_and_the_last_move():
    page = Page()
    page.write("G6 T")
    assert str(in_play(page.scene)) == "G6"
    page.tap("A1")
    assert str(in_play(page.scene)) == "A1"
    page.claim("G7")
    assert str(in_play(page.scene)) == "G7"


@pytest.mark.parametrize(
    ("start", "key", "mirrored", "far", "end"),
    [
        ("B2", "ArrowRight", False, False, "C2"),
        ("B2", "ArrowRight", True, False, "A2"),
        ("B2", "ArrowDown", True, False, "B3"),
        ("B1", "ArrowUp", False, False, "B1"),
        ("C2", "Home", False, False, "A2"),
        ("C2", "End", False, False, "F2"),
        ("C2", "Home", False, True, "A1"),
        ("C2", "End", False, True, "F5"),
    ],
)
def test_where_a_key_moves_the_cursor(start, key, mirrored, far, end):
    assert str(moved(Square.parse(start), key, BOARD, mirrored=mirrored, far=far)) == end


def test_up_to_45_letters_take_at_most_ten_keys_across():
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЗИЛПФЦЧШЩЭЮЯΩΣΦ"
    for count in range(2, 46):
        pad = keypad(Lexicon.from_words([a + "A" for a in letters[:count]]), "alphabet")
        assert len(pad.letters) == count
        assert pad.across <= 10
        assert pad.across * pad.rows > count  # with room for Erase


def test_a_keyboard_has_every_letter_once_and_falls_back_for_another_script():
    pad = keypad(WORDS, "keyboard")
    assert pad == ("QWERTYUIOPASDFGHJKLZXCVBNM", 10, 3, {"Q": 0, "A": 1, "Z": 1})
    assert keypad(WORDS.with_word("CAFÉ"), "keyboard").letters == pad.letters + "É"
    greek = Lexicon.from_words(["ΓΑΤΑ"])
    assert keypad(greek, "keyboard") == keypad(greek, "alphabet")


@pytest.mark.parametrize(
    ("selected", "key", "refused", "result"),
    [
        ((4, 4), "S", False, ("TENTS", 5)),
        ((2, 2), ERASE, False, ("TNT", 1)),
        ((0, 0), ERASE, False, ("TENT", 0)),
        ((1, 3), ERASE, False, ("TT", 1)),
        ((0, 4), ERASE, True, ("TEN", 3)),
        ((0, 4), "A", True, ("A", 1)),
    ],
)
def test_what_a_key_does_to_the_typed_word(selected, key, refused, result):
    assert edited("TENT", *selected, key, refused=refused) == result


def test_no_word_grows_longer_than_the_largest_board():
    word = "A" * MAX_SIDE
    assert edited(word, MAX_SIDE, MAX_SIDE, "B", refused=False) == (word, MAX_SIDE)


@pytest.mark.parametrize(
    ("time", "spot", "now_there", "stray"),
    [
        (120, (100, 100), "Pass", True),
        (250, (108, 92), "Pass", True),
        (500, (100, 100), "Pass", False),
        (120, (140, 100), "Pass", False),
        (120, (100, 100), "Rematch", False),
        (120, (110, 100), "Rematch", False),  # over the border, on the button beside it
    ],
)
def test_only_a_quick_touch_on_a_spot_that_changed_is_stray(time, spot, now_there, stray):
    guard = TapGuard(lambda at: now_there if at[0] < 105 else "Share")
    assert not guard.is_stray(0, (100, 100))
    guard.last = Touch(0, (100, 100), "Rematch")
    assert guard.is_stray(time, spot) == stray


def test_only_what_no_player_here_asked_for_comes_by_itself():
    page = Page()
    page.go(ToScreen.COMPUTER_GAME)
    assert "itself" not in page.navigator.causes
    page.press("Offer to stop")
    page.wait(10)
    assert "itself" in page.navigator.causes

    page = Page()
    page.claim("A1")
    page.press("Challenge")
    page.enter("XENT")  # its refusal waits for the wide words
    assert (page.scene.offer.label, page.navigator.causes) == ("Allow it", {"input"})


def test_each_moment_has_a_short_quiet_tune_of_its_own():
    moments = [Moment(kind, 0) for kind in ("claim", "challenge", "end", "low time")]
    moments += [Moment("end", None)]
    tunes = [tuple(tune(moment)) for moment in moments]
    assert len(set(tunes)) == len(moments)
    for notes in tunes:
        assert all(one.start < other.start for one, other in pairwise(notes))
        assert all(note.start + note.length < 1.5 and note.volume < 0.1 for note in notes)


def test_the_ways_in_give_way_to_the_keys_and_come_back():
    page = Page()
    assert from_scene.deck_of(page.scene) == "ways"
    page.tap("A1")
    assert from_scene.deck_of(page.scene) == "keys"
    page.do("escape")
    assert from_scene.deck_of(page.scene) == "ways"


def test_players_face_each_other_until_the_end():
    page = Page(Game(BOARD, WORDS).play("pass"))
    assert page.scene.facing is None
    page.session.settings_store.keep(Settings(face_to_face=True))
    assert page.scene.facing == 1
    page.press("End the game")
    assert page.scene.facing is None
