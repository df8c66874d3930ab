"""New game, Settings, How to play and Moves."""

import asyncio
import json
import random
from dataclasses import replace

import pytest

from game import Board, Game, Lexicon, text
from game.errors import Unavailable
from game.rules.presets import CLASSIC, FAMILY, SHORT, SPRINT
from game.rules.setup import Clock, Player
from game.screens.forms import Entry, Pick, Toggle
from game.screens.menus.credits import Credits
from game.screens.menus.how_to_play import HowToPlay, good_to_know, steps
from game.screens.menus.move_list import move_rows
from game.screens.menus.settings import SettingsForm
from game.screens.new_game.form import NewGame
from game.screens.routes import ToDialog, ToScreen
from game.screens.stage.words_in_view import words_in_view
from game.site.notices import notices
from game.storage.choices import GameChoices
from game.storage.settings import Settings
from game.storage.stores import PREFIX
from tests.unit.filling import Filling
from tests.unit.harness import Page, run
from tests.unit.played import preset_game
from tests.unit.test_word_lists_dialog import add_list, word_lists

ENGLISH = Lexicon.bundled()
LONG_WORDS = [word for word in ENGLISH if 7 <= len(word) <= 11][::2000][-24:]
SHORT_WORDS = [word for word in ENGLISH if len(word) == 3][::30][:20]

WAYS = ToDialog.NEW_GAME, ToDialog.TWO_PLAYERS, ToDialog.PLAY_ONLINE


def new_game(page, **options):
    return Filling(page, lambda: NewGame(page.session, ["en", "fr"], page.navigator.go, **options))


def start(dialog, **choices):
    for label, value in choices.items():
        dialog.set(label.replace("_", " "), value)
    dialog.press("Start")
    assert dialog.form.closed, dialog.form.status
    return dialog.page.table.game.setup


def shape(setup):
    return setup.board, setup.rules, setup.everyday, setup.target, setup.dealt


def test_two_players_is_short_whatever_was_played_last():
    page = Page()
    start(new_game(page), Play_against="The computer", Game="Family")
    setup = start(new_game(page, way=ToDialog.TWO_PLAYERS))
    assert shape(setup) == SHORT[1:]
    assert page.table.shared


def test_sprint_is_dealt_afresh_for_each_game_and_alike_on_two_devices():
    page = Page()
    setup = start(new_game(page), Game="Sprint")
    assert (setup.board.width, setup.rules, setup.target) == (7, SPRINT.rules, 7)
    assert setup.dealt
    pages = [Page(page.table.game.play("resign"), seat=seat) for seat in (0, 1)]
    for each in pages:
        each.mark_sent()
        each.go(ToScreen.REMATCH)
    one, other = (each.table.game.setup for each in pages)
    assert (one, one.dealt, one.target) == (other, True, 7)
    assert one.board != setup.board


def test_play_the_computer_is_sprint_until_another_game_is_chosen_against_it():
    page = Page()
    start(new_game(page), Game="Classic")
    page.go(ToScreen.COMPUTER_GAME)
    assert (page.table.game.setup.target, page.table.game.setup.dealt) == (7, True)
    start(new_game(page), Play_against="The computer", Game="Short")
    page.go(ToScreen.COMPUTER_GAME)
    assert shape(page.table.game.setup) == SHORT[1:]


def test_custom_deals_and_sets_a_target_on_any_board_but_not_under_a_head_start():
    dialog = new_game(Page())
    dialog.set("Game", "Classic")
    assert "word search" in list(dialog["Game"].options.values())[dialog["Game"].value].note
    for label, value in [("Points to win", "3"), ("Head start for Red", "3")]:
        dialog.set(label, value)
    dialog.press("Start")
    assert "above both head starts" in dialog.form.status
    setup = start(dialog, Dealt_letters=True, Points_to_win="12")
    assert (setup.board.width, setup.dealt, setup.target) == (12, True, 12)


def test_a_board_that_can_take_no_dealt_letter_is_refused():
    dialog = new_game(Page())
    for label, value in [("Game", "Sprint"), ("Width", "4"), ("Shortest word", "5 letters")]:
        dialog.set(label, value)
    dialog.press("Start")
    assert "both sides must be as long" in dialog.form.status


def test_names_and_choices_are_remembered_across_other_games_and_a_reload():
    page = Page()
    dialog = new_game(page)
    dialog.set("Head start for Red", "3")
    first = start(dialog, Player_1_name=" Ann\u202e  Lee", Player_2_name="Bo", Game="Family")
    assert first.players == (Player("Ann Lee", "AL"), Player("Bo", "B"))
    page.go(ToScreen.COMPUTER_GAME)
    assert page.table.game.setup.players[0].name == "Blue"  # Ann Lee was only a guest
    page.reload()
    again = start(new_game(page), Play_against="A friend")
    assert (again.head_start, shape(again)) == ((0, 3), FAMILY[1:])
    assert replace(again, id=first.id) == first


def test_a_preset_resets_nothing_unseen_and_the_fold_names_what_is_set():
    dialog = new_game(Page())
    for label, value in [
        ("Bluffing", True),
        ("Clock", True),
        ("Hints", "Only Red"),
        ("Width", "9"),
    ]:
        dialog.set(label, value)
    assert dialog.chosen("Game") is None
    assert dialog["Custom"].summary.startswith("9 × 8")
    dialog.set("Game", "Classic")
    assert dialog["Custom"].summary == "Bluffing · Clock · Hints"
    setup = start(dialog, Minutes_for_Red="10")
    assert (setup.board, setup.rules.bluffing, setup.hints) == (CLASSIC.board, True, (False, True))
    assert setup.clock == Clock.full((5, 10), 5)


@pytest.mark.parametrize(("opponent", "seat"), [("The computer", None), ("By link", 0)])
def test_only_two_at_one_device_have_a_clock(opponent, seat):
    dialog = new_game(Page())
    setup = start(dialog, Clock=True, Play_against=opponent)
    assert (setup.clock, dialog.page.session.library.read(setup.id).seat) == (None, seat)
    assert "Clock" not in dialog.labels()


@pytest.mark.parametrize("saving", [True, False])
def test_a_game_in_progress_is_left_without_a_question_if_it_is_kept(saving):
    def full(_key, _text):
        raise OSError

    page = Page()
    if not saving:
        page.storage.set = full
    page.write("A1 T")
    dialog = new_game(page)
    dialog.press("Start")
    assert bool(page.table.game.moves) == bool(dialog.form.question) == (not saving)
    if not saving:
        dialog.agree()
        assert not page.table.game.moves


def test_the_language_of_the_words_is_not_folded_away():
    dialog = new_game(Page())
    assert dialog["Language of the words"].key not in [item.key for item in dialog["Custom"].items]


def test_rules_that_do_not_suit_the_board_are_refused_until_they_change():
    dialog = new_game(Page())
    for label, value in [("Width", "4"), ("Height", "4"), ("Shortest word", "6 letters")]:
        dialog.set(label, value)
    dialog.press("Start")
    assert "needs a longer side" in dialog.form.status
    dialog.set("Width", "6")
    assert dialog.form.status == ""


@pytest.mark.parametrize(("words", "side", "shortest"), [(LONG_WORDS, 11, 4), (SHORT_WORDS, 5, 3)])
def test_a_short_list_gets_a_board_that_suits_it_and_is_in_view(words, side, shortest):
    page = Page()
    add_list(page, words)
    setup = start(new_game(page))
    assert (setup.board.width, setup.rules.min_word) == (side, shortest)
    assert words_in_view(page.table.game) == tuple(sorted(words))
    assert shape(start(new_game(page))) == shape(setup)
    assert shape(start(new_game(page), Word_list="Built in")) == SHORT[1:]
    assert words_in_view(page.table.game) == ()


@pytest.mark.parametrize(("words", "preset"), [(LONG_WORDS, "Family"), (SHORT_WORDS, "Short")])
def test_no_game_starts_in_which_no_word_fits(words, preset):
    page = Page()
    add_list(page, words)
    dialog = new_game(page)
    dialog.set("Game", preset)
    assert "No word of this list fits" in dialog.text
    dialog.press("Start")
    assert not dialog.form.closed


def test_a_short_list_is_played_together_with_a_bundled_one():
    page = Page()
    add_list(page, ["zzyzx", "tent"])
    setup = start(new_game(page), Play_this_list="Together")
    assert (shape(setup), setup.extra_words) == (SHORT[1:], page.session.settings.word_list)
    page.reload()
    assert all(word in page.table.game.lexicon for word in ("ZZYZX", "PLANET"))


@pytest.mark.parametrize(("words", "side", "shortest"), [(LONG_WORDS, 11, 4), (SHORT_WORDS, 8, 3)])
def test_a_list_that_joins_a_bundled_one_gets_a_game_for_its_words(words, side, shortest):
    page = Page()
    add_list(page, words)
    setup = start(new_game(page), Play_this_list="Together")
    assert (setup.board.width, setup.rules.min_word) == (side, shortest)
    assert shape(start(new_game(page))) == shape(setup)
    dialog = new_game(page, way=ToDialog.TWO_PLAYERS)
    assert (dialog.chosen("Game"), dialog.chosen("Play this list")) == ("Short", "Together")
    assert "too long or too short" in dialog.text


def test_the_words_follow_the_page_until_their_language_is_chosen(monkeypatch):
    page = Page()
    monkeypatch.setattr("game.storage.settings.language", lambda: "fr")
    assert start(new_game(page)).language == "fr"
    assert start(new_game(page), Language_of_the_words="English").language == ""
    assert new_game(page).chosen("Language of the words") == "English"
    assert page.session.settings.language == ""


def test_a_start_that_waits_for_its_words_is_given_up_when_a_choice_changes():
    page = Page()
    dialog = new_game(page)
    dialog.set("Language of the words", "Français")

    async def start_then_choose_english():
        dialog.form.change(dialog["Start"].change)
        await asyncio.sleep(0)
        dialog.form.change(dialog["Language of the words"].change, 0)

    run(start_then_choose_english())
    page.wait()
    assert (dialog.form.closed, dialog.form.status) == (False, "")
    assert start(dialog).language == ""


def test_a_list_that_the_game_lacked_leads_back_to_that_game():
    page = Page()
    add_list(page, SHORT_WORDS)
    start(new_game(page))
    run(page.session.lists.delete(page.session.settings.word_list))
    page.reload()
    dialog = add_list(page, SHORT_WORDS)
    assert (dialog["Done"].style, "Play with this list" in dialog.labels()) == ("primary", False)


def test_a_list_in_another_script_is_only_played_alone():
    page = Page()
    add_list(page, ["שלום", "מלון"])
    assert "Play this list" not in new_game(page).labels()


def test_a_list_that_is_lost_or_deleted_never_turns_into_english_unseen():
    page = Page()
    add_list(page, SHORT_WORDS)
    start(new_game(page))
    run(page.words.delete(page.session.settings.word_list))
    page.reload()
    dialog = new_game(page)
    dialog.press("Start")
    assert "lacks the list’s words" in dialog.form.status
    lists = word_lists(page)
    lists.press("Delete Week 3")
    lists.agree()
    assert new_game(page).chosen("Game") == "Short"


@pytest.mark.parametrize("seed", range(8))
def test_any_choices_start_a_playable_game_or_say_why_not(seed):
    dice, page = random.Random(seed), Page()
    add_list(page, LONG_WORDS, "Long")
    add_list(page, SHORT_WORDS, "Short")
    for _ in range(6):
        dialog = Filling(page, lambda: NewGame(page.session, ["en"], None, way=WAYS[seed % 3]))
        for _ in range(12):
            item = dice.choice(dialog.items(Pick | Toggle | Entry))
            if isinstance(item, Entry):
                value = dice.choice(["", " ", "\u202e", "ßß", "ŉ ǰ", "李"])
            else:
                value = (
                    dice.randrange(len(item.options)) if isinstance(item, Pick) else not item.value
                )
            dialog.change(item.change, value)
        dialog.press("Start")
        if dialog.form.question:
            dialog.agree()
        assert dialog.form.closed != dialog.form.problem
        game = page.table.game
        longest = max(game.board.width, game.board.height)
        assert any(game.rules.min_word <= length <= longest for length in game.lexicon.shelves)


def test_stored_choices_that_make_no_sense_take_their_defaults():
    page = Page()
    stored = {"version": 1, "width": 99, "height": 9, "names": ["a"], "hints": [1, 0], "level": []}
    page.storage.set(PREFIX + "new-game", json.dumps(stored))
    assert GameChoices.load(page.storage) == GameChoices(height=9)


def test_settings_apply_at_once_and_a_language_only_if_it_can_be_had():
    page, spoken = Page(), []

    async def speak(code):
        if code == "de":
            raise Unavailable("No network.")
        spoken.append(code)

    dialog = Filling(
        page,
        lambda: SettingsForm(
            page.session.settings_store, {"fr": "fr", "de": "de"}, speak, print, None
        ),
    )
    changes = {"Sound": False, "Letter keys": "Keyboard", "Turn the sheet": False}
    for label, value in changes.items():
        dialog.set(label, value)
    dialog.set("Language of the page", "fr")
    dialog.set("Language of the page", "de")
    assert (spoken, dialog.form.status) == (["fr"], "No network.")
    assert Settings.load(page.storage) == Settings(
        sound=False, key_layout="keyboard", turn_sheet=False, language="fr"
    )


def test_how_to_play_describes_the_game_on_the_board():
    def told(preset, **changes):
        setup = replace(preset_game(preset, ENGLISH).setup, **changes)
        return " ".join(step.text for step in steps(Game.start(setup, ENGLISH)))

    signs = [
        "must be whole",
        "touch its ends",
        "3 letters",
        "everyday",
        "time",
    ]
    assert [sign for sign in signs if sign in told(CLASSIC)] == signs[1:2]
    assert [sign for sign in signs if sign in told(SHORT)] == signs[:1]
    family = told(FAMILY, clock=Clock.full((5, 5)))
    assert [sign for sign in signs if sign not in family] == signs[1:2]


def test_moves_are_listed_newest_first_with_each_new_score():
    game = preset_game(SHORT, ENGLISH).play("write A1 T").play("claim B2")
    assert list(move_rows(game)) == [
        (2, 1, "Red claimed B2", "0–1"),
        (1, 0, "Blue wrote T on A1", ""),
    ]


def test_how_to_play_says_how_another_languages_words_are_spelled():
    def spelling(code):
        return good_to_know(Game(Board.blank(4, 4), Lexicon.bundled(code))).get("Spelling")

    assert "ß is written SS." in spelling("de")
    assert spelling("en") is None


def test_how_to_play_gives_a_puzzles_own_rules():
    (steps,) = HowToPlay(Page().table.game, None, puzzle=True).body()
    text = " ".join(step.text for step in steps.value)
    assert ("A claim is final" in text, "opponent" in text) == (True, False)


def test_every_title_of_the_credits_that_is_not_a_name_is_translated():
    async def fetch():
        return notices().decode()

    text.use("fr", type("Marked", (), {"gettext": lambda _, message: f"¤{message}"})())
    try:
        folds = Filling(Page(), lambda: Credits(fetch)).form.body()[1:]
    finally:
        text.use()
    plain = [fold.label for fold in folds if not fold.label.startswith("¤")]
    assert [title for title in plain if not title[-1].isdecimal()] == ["Empty Squares"]
