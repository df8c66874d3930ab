"""Two people play by touch."""

import re
from functools import partial
from random import Random

from playwright.sync_api import expect

from game import Board, Game, Lexicon, legal_letters
from game.rules.fitting import proving
from game.rules.presets import SHORT
from game.rules.proof import placements
from game.work import finish
from tests.e2e.moves import (
    ENTICE,
    button,
    claim,
    enter_word,
    expect_board,
    expect_mark,
    expect_scores,
    new_game,
    open_from_menu,
    press,
    square,
    tap,
    write,
)
from tests.e2e.stored import ENTICE_CLAIMED, game_of, stored

WATCH_EFFECTS = """Object.assign(window, { flown: [], tones: 0, locks: 0 });
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
    navigator.wakeLock.request = async () => {
        if (++locks === 1) throw new DOMException("Needs a tap", "NotAllowedError");
        return { released: false };
    };
    const Context = AudioContext;
    window.contexts = [];
    window.AudioContext = function () { return contexts[contexts.length] = new Context(); };
    addEventListener("animationstart", ({ target }) => flown.push(target.textContent));"""


def expect_prompt(page, text):
    expect(page.locator("#prompt")).to_contain_text(text)


def test_apprentice_refutes_the_claim_beside_entice(page, axe):
    expect_board(page, Board.blank(12, 12))
    expect(page.get_by_role("dialog")).to_have_count(0)
    axe(page)
    write(page, *ENTICE)
    claim(page, "D6")
    expect_mark(page, "D6", "#")
    expect_scores(page, 0, 0)
    expect(page.get_by_role("img", name="a point that awaits its answer")).to_have_text("+1")
    expect(square(page, "D6")).to_have_accessible_name(
        "D6, claimed by Blue, initials B, a word could lie here, in question"
    )
    expect(page.locator("#announcer")).to_contain_text("Blue claimed D6. Your answer")
    axe(page)

    press(page, "Challenge")
    expect(page.get_by_role("textbox")).to_be_focused()
    for word, why in [("TEN", "needs 4 letters or more"), ("TEST", "F6, which holds N")]:
        enter_word(page, word)
        expect_prompt(page, why)
        expect_scores(page, 0, 0)
    axe(page)
    press(page, *"APPX", "Erase")
    enter_word(page, "RENTICE")
    expect_mark(page, "D6", "R")
    expect_scores(page, 0, 2)
    expect_mark(page, "A6", ".")
    pencil = page.eval_on_selector_all("[data-pencil]", "all => all.map((c) => c.dataset.pencil)")
    assert pencil == list("APP")
    expect(square(page, "D6")).to_have_accessible_name("D6, R, written by Red, last move")
    expect_prompt(page, "Red to play")
    axe(page)

    press(page, "Moves")
    moves = page.get_by_role("dialog").get_by_role("listitem")
    expect(moves).to_have_count(12)
    expect(moves.first).to_have_text("Red challenged D6 with APPRENTICE0–2")
    axe(page)


def test_a_full_game_offline_to_its_result_and_a_rematch(offline_page, axe):
    page, random = offline_page, Random(5)
    game = Game(Board.blank(12, 12), Lexicon.bundled())
    # The board and keys never move, so a finger can learn their places.
    square(page, "A1").tap()
    places = page.eval_on_selector_all(
        "[data-square], [data-key]",
        """all => Object.fromEntries(all.map((node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            return [node.dataset.square ?? node.dataset.key, [x + width / 2, y + height / 2]];
        }))""",
    )
    refuted = accepted = 0
    while not game.over:
        target = random.choice(game.board.blanks())
        letters = sorted(legal_letters(game.board, target, game.lexicon))
        page.touchscreen.tap(*places[str(target)])
        if letters and random.random() < 0.96:
            letter = random.choice(letters)
            page.touchscreen.tap(*places[letter])
            game = game.play(f"write {target} {letter}")
        elif proof := finish(proving(game.board, target, game.lexicon, game.rules)):
            press(page, "Claim", "Challenge")
            enter_word(page, proof.word)
            proof = placements(proof.word, game.board, target, game.rules)[0]
            game, refuted = game.play(f"claim {target}").play(f"refute {proof}"), refuted + 1
        else:
            press(page, "Claim", "Accept")
            game, accepted = game.play(f"claim {target}").play("accept"), accepted + 1
    assert refuted
    assert accepted
    expect_board(page, game.board)
    expect_scores(page, *game.scores)
    high, low = sorted(game.scores, reverse=True)
    winner = {0: "Blue wins", 1: "Red wins", None: "A draw"}[game.outcome.winner]
    expect_prompt(page, f"{winner}, {high} {'all' if high == low else f'to {low}'}")
    expect_prompt(page, "The board is full")
    axe(page)

    press(page, "Rematch")
    expect_prompt(page, "Red to play")
    expect_board(page, Board.blank(12, 12))


def test_moments_move_and_sound_until_they_are_muted(open_page, ready):
    page = open_page(reduced_motion="no-preference", init_script=WATCH_EFFECTS)
    write(page, "B1 E")
    page.wait_for_function("locks > 0 && contexts.length === 1")  # before there is any sound
    claim(page, "A1")
    page.wait_for_function("locks === 2 && flown.includes('+1') && tones > 0")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    press(page, "Challenge")
    enter_word(page, "BEST")
    page.wait_for_function("flown.includes('+2') && tones > 2 && contexts.length > 1")
    expect(page.locator("#moments > *")).to_have_count(0)

    open_from_menu(page, "Settings")
    tap(page.get_by_role("switch", name="Sound"))
    page.reload()
    claim(ready(page), "A5")
    page.wait_for_function("flown.includes('+1')")
    expect(page.locator("#moments > *")).to_have_count(0)
    assert page.evaluate("tones") == 0


def test_a_word_with_several_places_can_be_moved(page, axe):
    claim(page, "F10")
    press(page, "Challenge")
    press(page, *"COMPUTERS", "Other place")
    expect_prompt(page, "Enter writes")
    axe(page)
    letter = square(page, "F10").get_attribute("data-pencil")
    press(page, "Enter")
    expect_mark(page, "F10", letter)
    expect(page.locator("#announcer")).to_contain_text(f"with {letter} on F10.")
    press(page, "Undo", "Agree")
    expect(page.locator("#announcer")).to_contain_text("Blue 0. Red 0. Your answer, Red.")


def test_a_wide_word_wins_a_challenge(open_page):
    page = open_page(init_script=stored(game_of("claim A1")))
    press(page, "Challenge")
    enter_word(page, "NEONS")
    expect_scores(page, 0, 2)


def test_patterns_come_by_the_setting_or_for_contrast(open_page):
    page = open_page(init_script=stored(game_of("claim A1, accept, write C3 T")))

    def expect_patterns(shown):
        for name in ("A1", "C3"):
            image = re.compile("gradient" if shown else "^none(, none)*$")
            expect(square(page, name)).to_have_css("background-image", image)

    expect_patterns(False)
    emulate = partial(page.context.new_cdp_session(page).send, "Emulation.setEmulatedMedia")
    for name, value in [("prefers-contrast", "more"), ("forced-colors", "active")]:
        emulate({"features": [{"name": name, "value": value}]})
        expect_patterns(True)
        emulate({"features": []})
        expect_patterns(False)
    open_from_menu(page, "Settings")
    tap(page.get_by_role("switch", name="Patterns"))
    expect_patterns(True)


def test_a_conceded_letter_can_end_the_game(page, axe):
    new_game(page, width=4, height=4, switches=["Bluffing"])
    press(page, "Offer to stop")
    write(page, "A1 Q")
    press(page, "Doubt", "Prove", "Back", "Concede")
    expect_prompt(page, "A conceded letter counts as an offer")
    expect(page.locator("#console button:visible")).to_have_text(
        ["Rematch", "Undo", "Review", "Share"]
    )
    axe(page)


def test_allowing_a_word_needs_the_opponent(open_page, axe):
    page = open_page(init_script=stored(game_of(ENTICE_CLAIMED)))
    press(page, "Challenge")
    enter_word(page, "XENT")
    expect_prompt(page, "XENT is not in the word list")
    press(page, "Allow it")
    expect(page.get_by_role("alertdialog")).to_contain_text("Blue, do you allow XENT?")
    expect(page.get_by_role("alertdialog")).to_have_accessible_description(re.compile("Red says"))
    axe(page)
    press(page, "Refuse")
    expect_scores(page, 0, 0)
    press(page, "Allow it", "Allow the word")
    expect_mark(page, "D6", "X")
    expect_scores(page, 0, 2)

    write(page, "K6 J")
    expect_prompt(page, "No word in the list puts J on K6")
    expect(button(page, "Claim")).to_be_disabled()
    expect(page.locator("#announcer")).to_contain_text("If you have a word, press Word")
    axe(page)
    press(page, "Word")
    enter_word(page, "ICEJ")
    press(page, "Allow it", "Allow the word")
    expect_mark(page, "K6", "J")
    expect_prompt(page, "Blue to play")


def test_an_idea_is_pencilled_and_a_letter_of_a_word_is_written_by_keys(open_page, ready, axe):
    game = game_of("write C1 N, write H8 S", SHORT)
    page = open_page(size=(320, 568), init_script=stored(game, seat=0))
    expect(button(page, "Ideas")).to_have_accessible_description("ends claiming")
    press(page, "Ideas")
    expect_prompt(page, "Idea 1 of 3")
    expect(page.locator("[data-lead=writable]").first).to_be_visible()
    axe(page)
    page.keyboard.press("Escape")

    tap(square(page, "B1"))
    press(page, "Word")
    expect(page.get_by_role("textbox")).to_be_focused()
    page.keyboard.type("tent")
    expect(square(page, "A1")).to_have_accessible_name(re.compile("T in pencil, press to write"))
    axe(page)
    for key in ("ArrowUp", "ArrowLeft", "Space"):
        page.keyboard.press(key)
    expect_mark(page, "A1", "T")
    expect(page.locator("#word")).to_have_value("")
    page.reload()
    expect(ready(page).locator("[data-lead=note]")).to_have_count(2)


def test_family_preset_has_whole_words_of_three_letters(page):
    new_game(page, preset="Family")
    expect_board(page, Board.blank(6, 6))
    expect(page.locator("#rules-line")).to_have_text(
        "6 × 6 · whole words of 3+ letters · everyday words"
    )
    write(page, "B1 A", "C1 T", "D1 S")
    claim(page, "A1")
    press(page, "Challenge")
    enter_word(page, "CAT")
    expect_prompt(page, "CAT would run into the S on D1")
    press(page, "Accept")
    write(page, "B6 A")
    claim(page, "A6")
    press(page, "Challenge")
    enter_word(page, "CAT")
    expect_mark(page, "A6", "C")


def test_bluffing(page, axe):
    new_game(page, switches=["Bluffing"], width=5, height=4)
    write(page, "B1 Q", "C1 Z")
    press(page, "Doubt")
    expect_prompt(page, "Prove your Z, Red")
    axe(page)
    press(page, "Concede")
    expect_mark(page, "C1", ".")
    expect_scores(page, 2, 0)
    expect(button(page, "Doubt")).to_have_count(0)
    write(page, "C1 U")
    press(page, "Doubt", "Prove")
    enter_word(page, "QUIZ")
    expect_scores(page, 3, 0)
    expect_prompt(page, "Red to play")


def test_names_stay_text_and_equal_initials_differ(page, axe):
    name = "<img src=x>Al"
    new_game(
        page,
        player_1_name=name,
        player_1_initials="A",
        player_2_name="Ann",
        who_starts=1,
        shortest_word=6,
    )
    expect(page.locator("#rules-line")).to_contain_text("6+ letters")
    claim(page, "A1")
    press(page, "Accept", "Offer to stop")
    claim(page, "B1")
    expect(square(page, "A1")).to_have_text("An")
    expect(square(page, "B1")).to_have_text("<i")
    expect(page.locator("#caption")).to_have_text(f"{name} claimed B1")
    expect(page.locator("img")).to_have_count(0)
    axe(page)


def test_a_game_ends_only_by_agreement_or_after_a_question(page, axe):
    write(page, "A1 A")
    press(page, "New game")
    tap(page.get_by_text("Custom", exact=True))
    page.get_by_role("combobox", name="Width").select_option("4")
    page.get_by_role("combobox", name="Height").select_option("4")
    page.get_by_role("combobox", name="Shortest word").select_option("5")
    press(page, "Start")
    expect(page.locator("dialog .problem")).to_contain_text("5 letters needs a longer side")
    axe(page)
    press(page, "Cancel")
    expect_mark(page, "A1", "A")

    press(page, "Offer to stop", "Play on")
    expect_prompt(page, "Red must write")
    expect(button(page, "Offer to stop")).to_be_disabled()
    write(page, "B1 T")
    press(page, "Offer to stop", "End the game")
    expect_prompt(page, "A draw, 0 all")
    expect_prompt(page, "Both players chose to stop")

    press(page, "Rematch")
    open_from_menu(page, "Resign")
    press(page, "Cancel")
    expect_prompt(page, "Red to play")
    open_from_menu(page, "Resign")
    press(page, "Resign")
    expect_prompt(page, "Blue wins")
    expect_prompt(page, "Red resigned")
