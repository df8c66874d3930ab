"""Two people play by touch."""

from random import Random

from playwright.sync_api import expect

from game import Board, Game, Lexicon, legal_letters
from game.rules.fitting import proving
from game.work import finish
from tests.e2e.moves import (
    ENTICE,
    board,
    button,
    claim,
    enter_word,
    expect_mark,
    expect_scores,
    new_game,
    open_from_menu,
    press,
    square,
    write,
)


def expect_prompt(page, text):
    expect(page.locator("#prompt")).to_contain_text(text)


def test_apprentice_refutes_the_claim_beside_entice(page, axe):
    assert board(page) == Board.blank(12, 12)
    expect(page.get_by_role("dialog")).to_have_count(0)
    axe(page)
    write(page, *ENTICE)
    claim(page, "D6")
    expect_mark(page, "D6", "#")
    expect_scores(page, 1, 0)
    expect(square(page, "D6")).to_have_accessible_name(
        "D6, claimed by Blue, initials B, in question"
    )
    expect(page.locator("#announcer")).to_contain_text("Blue claimed D6. Blue 1. Red 0. Is D6")
    axe(page)

    press(page, "Challenge")
    expect(page.get_by_role("textbox")).to_be_focused()
    for word, why in [("TEN", "needs four letters or more"), ("TEST", "F6, which holds N")]:
        enter_word(page, word)
        expect_prompt(page, why)
        expect_scores(page, 1, 0)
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
    expect(moves.first).to_have_text("Red refuted D6 with APPRENTICE0–2")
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
            if "Which letter" in page.locator("#headline").inner_text():
                press(page, proof.letters[target])
            game, refuted = game.play(f"claim {target}").play(f"refute {proof}"), refuted + 1
        else:
            press(page, "Claim", "Accept")
            game, accepted = game.play(f"claim {target}").play("accept"), accepted + 1
    assert refuted
    assert accepted
    assert board(page) == game.board
    expect_scores(page, *game.scores)
    high, low = sorted(game.scores, reverse=True)
    winner = {0: "Blue wins", 1: "Red wins", None: "A draw"}[game.outcome.winner]
    expect_prompt(page, f"{winner}, {high} {'all' if high == low else f'to {low}'}")
    expect_prompt(page, "The board is full")
    axe(page)

    press(page, "Rematch")
    assert board(page) == Board.blank(12, 12)
    expect_prompt(page, "Red to play")


def test_a_double_tap_cannot_answer_for_the_opponent(page):
    for face_to_face in (False, True):
        if face_to_face:
            open_from_menu(page, "Settings")
            page.get_by_role("switch", name="Face to face").check()
            press(page, "Done")
        for width, height in [(820, 1180), (1180, 820), (390, 844), (844, 390)]:
            page.set_viewport_size({"width": width, "height": height})
            for _ in range(2):  # each player in turn
                name = str(board(page).blanks()[0])
                square(page, name).tap()
                was = button(page, "Claim").bounding_box()
                press(page, "Claim")
                for answer in ("Accept", "Challenge"):
                    assert not overlap(was, button(page, answer).bounding_box())
                press(page, "Accept", "Pass")


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_word_with_two_places_asks_which_letter(page, axe):
    claim(page, "F10")
    press(page, "Challenge")
    accept = button(page, "Accept").bounding_box()
    enter_word(page, "COMPUTERS")
    expect_prompt(page, "Which letter goes on F10?")
    expect(page.locator("#keys button:visible")).to_have_text(list("EMPRSTU"))
    assert not overlap(accept, button(page, "Back").bounding_box())
    axe(page)
    page.keyboard.type("xs")
    expect_mark(page, "F10", "S")
    expect(page.locator("#announcer")).to_contain_text("It runs down from F2, with S on F10.")
    press(page, "Undo", "Agree")
    expect(page.locator("#announcer")).to_have_text(
        "Move undone. Blue 1. Red 0. Is F10 empty, Red?"
    )


def test_a_double_tap_on_the_last_move_leaves_the_result(page, axe):
    new_game(page, width=4, height=4, switches=["Bluffing"])
    press(page, "Pass")
    write(page, "A1 Q")
    press(page, "Doubt")
    last_moves = [page.locator("#deck").bounding_box()]
    press(page, "Prove")
    last_moves += [button(page, name).bounding_box() for name in ("Concede", "Enter")]
    press(page, "Concede", "End the game")
    expect_prompt(page, "a conceded letter counts as one")
    assert not any(overlap(box, button(page, "Rematch").bounding_box()) for box in last_moves)
    expect(page.get_by_role("row", name="Doubts won").get_by_role("cell")).to_have_text(["1", "0"])
    axe(page)


def test_allowing_a_word_needs_the_opponent(page, axe):
    write(page, *ENTICE)
    claim(page, "D6")
    press(page, "Challenge")
    enter_word(page, "XENT")
    expect_prompt(page, "XENT is not in the word list")
    press(page, "Allow it")
    expect(page.get_by_role("dialog")).to_contain_text("Blue, do you allow XENT?")
    axe(page)
    press(page, "Refuse")
    expect_scores(page, 1, 0)
    press(page, "Allow it", "Allow the word")
    expect_mark(page, "D6", "X")
    expect_scores(page, 0, 2)

    write(page, "K6 J")
    expect_prompt(page, "No word in the list puts J on K6")
    expect(button(page, "Claim")).to_be_disabled()
    expect(page.locator("#announcer")).to_contain_text(
        "this turn. There is a button, I have a word"
    )
    axe(page)
    press(page, "I have a word")
    enter_word(page, "ICEJ")
    press(page, "Allow it", "Allow the word")
    expect_mark(page, "K6", "J")
    expect_prompt(page, "Blue to play")


def test_quick_preset_has_whole_words_of_three_letters(page):
    new_game(page, preset="Quick")
    assert board(page) == Board.blank(6, 6)
    expect(page.locator("#rules-line")).to_have_text("6 × 6 · whole words of 3+ letters")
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
    press(page, "Accept", "Pass")
    claim(page, "B1")
    expect(square(page, "A1")).to_have_text("A2")
    expect(square(page, "B1")).to_have_text("A1")
    expect(page.locator("#caption")).to_have_text(f"{name} claimed B1")
    expect(page.locator("img")).to_have_count(0)
    axe(page)


def test_whatever_ends_a_game_asks_first(page, axe):
    write(page, "A1 A")
    press(page, "New game")
    page.get_by_role("combobox", name="Width").select_option("4")
    page.get_by_role("combobox", name="Height").select_option("4")
    page.get_by_role("combobox", name="Shortest word").select_option("5")
    press(page, "Start")
    expect(page.locator("dialog .problem")).to_contain_text("5 letters needs a longer side")
    axe(page)
    page.get_by_role("radio", name="Long").check()
    press(page, "Start")
    page.get_by_role("dialog", name="Leave the game").get_by_role("button", name="Cancel").tap()
    press(page, "Cancel")
    expect_mark(page, "A1", "A")

    press(page, "Pass", "Pass", "Cancel")
    expect_prompt(page, "Blue to play")
    press(page, "Pass", "End the game")
    expect_prompt(page, "A draw, 0 all")
    expect_prompt(page, "Both players passed")

    press(page, "Rematch")
    open_from_menu(page, "Resign")
    press(page, "Cancel")
    expect_prompt(page, "Red to play")
    open_from_menu(page, "Resign")
    press(page, "Resign")
    expect_prompt(page, "Blue wins")
    expect_prompt(page, "Red resigned")
