"""A double tap does what one tap does, and fast play loses nothing."""

import pytest
from playwright.sync_api import expect

from game.rules.presets import SHORT
from game.screens.stage.tap_guard import QUICK, SAME_SPOT
from tests.e2e.moves import (
    NEAR_THE_LAST_TAP,
    button,
    claim,
    enter_word,
    expect_mark,
    press,
    square,
    tap,
    write,
)
from tests.e2e.stored import game_of, stored

# Seconds. The test dates each touch itself, so a slow machine makes no difference.
BETWEEN_TOUCHES = 0.2
ENDED = game_of("write A1 A, pass, pass", SHORT)
SEEN = """() => [
    document.body.innerText.replace(document.querySelector("#offline-status").innerText, ""),
    [...document.querySelectorAll("input")].map((input) => input.value + input.checked),
    [...document.querySelectorAll("[aria-selected=true]")].map((cell) => cell.dataset.square),
    document.activeElement.outerHTML,
    Object.entries(localStorage).filter(([key]) => key.includes("game")).sort(),
]"""


class Finger:
    """Touches the screen at times of its choosing."""

    def __init__(self, page):
        self._send = page.context.new_cdp_session(page).send
        self._page = page

    def now(self):
        return self._page.evaluate("(performance.timeOrigin + performance.now()) / 1000")

    def touch(self, x, y, when):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            self._send("Input.dispatchTouchEvent", touch)


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, control, leads_to):
    """The second touch comes once what the first led to has come up, and must change nothing."""
    finger, spot = Finger(page), centre(control)
    if control.evaluate(NEAR_THE_LAST_TAP, SAME_SPOT + 2):
        page.wait_for_timeout(QUICK)
    when = finger.now()
    finger.touch(*spot, when)
    expect(page.locator("body")).to_contain_text(leads_to, use_inner_text=True)
    page.wait_for_timeout(BETWEEN_TOUCHES * 1000)
    before = page.evaluate(SEEN)
    finger.touch(*spot, when + BETWEEN_TOUCHES)
    page.wait_for_timeout(50)
    assert page.evaluate(SEEN) == before, f"the second touch on the way to “{leads_to}”"


@pytest.mark.parametrize("size", [(820, 1180), (390, 844), (844, 390)])
def test_a_double_tap_on_any_button_does_what_one_tap_does(open_page, size):
    page = open_page(size=size, init_script=stored(ENDED))

    def sweep(*steps):
        for step in steps:
            name, leads_to = step.split(" > ")
            dialogs = page.locator("dialog[open]")
            layer = dialogs.last if dialogs.count() else page
            double_tap(page, button(layer, name).last, leads_to)

    sweep("Review > Back to game", "Back to game > A draw", "More > Total")
    sweep("Learn to play > Tutorial, 1 of")
    write(page, "A2 G")
    sweep("Next > Tutorial, 2 of", "Back to game > A draw", "Rematch > Red to play")
    write(page, "B2 E", "C2 N", "D2 T", "E2 Q")
    sweep("I have a word > Type one that", "Back > Blue to play")
    tap(square(page, "A2"))
    sweep("How to play > Got it", "Got it > Blue to play")
    sweep("Claim > A2 must stay empty", "Challenge > Type the word")
    press(page, *"XENT")
    sweep("Enter > not in the word list", "Allow it > do you allow", "Refuse > XENT")
    press(page, "Erase")
    sweep("Accept > Give up on XEN?", "Accept the claim > Red accepted")
    sweep("Undo > do you allow the undo", "Agree > A2 must stay empty", "Accept > Red accepted")
    sweep("Moves > Blue claimed A2", "Close > Blue to play")
    sweep("Menu > Word lists", "Resign > whatever the score", "Resign > Blue resigned")
    sweep("Share > Copy", "Close > Blue resigned", "More > Total")
    sweep("Two players > Custom", "Start > Blue to play")

    sweep("Menu > Word lists", "My games > Finished", "Delete Blue v Red > cannot be undone")
    sweep("Delete > Deleted.", "Close > Blue to play")
    sweep("New game > Custom", "Cancel > Blue to play", "Menu > Word lists", "Settings > Dark")
    sweep("Done > Blue to play")
    sweep("Menu > Word lists", "Puzzles > Daily puzzle", "Start practice > Fill or claim")
    press(page, "Back to game")
    expect(page.locator("#caption")).to_have_text("No moves yet")


def test_a_double_tap_undoes_redoes_or_hints_once_but_steps_twice_in_a_review(open_page):
    game = game_of("write A1 A, write B1 T, write C1 E", SHORT, hints=(True, True))
    page = open_page(init_script=stored(game))
    double_tap(page, button(page, "Undo"), "Undone:")
    press(page, "Undo")
    double_tap(page, button(page, "Redo"), "Red wrote T")
    double_tap(page, button(page, "Hint"), "between")
    double_tap(page, button(page, "Pass"), "Blue passed")

    press(page, "Pass", "End the game", "Review")
    expect(page.locator("#detail")).to_contain_text("mistakes")
    finger, spot = Finger(page), centre(button(page, "Previous move"))
    when = finger.now()
    for number in range(3):
        finger.touch(*spot, when + number * 0.1)
    expect(page.locator("#caption")).to_contain_text("Blue wrote A on A1")


@pytest.mark.parametrize("size", [(820, 1180), (390, 844), (844, 390)])
def test_a_slow_second_tap_on_rematch_makes_no_move(open_page, size):
    page = open_page(size=size, init_script=stored(ENDED))
    box = button(page, "Rematch").bounding_box()
    press(page, "Rematch")
    expect(page.locator("#headline")).to_have_text("Red to play")
    for slot in ("Pass", "Claim"):
        assert button(page, slot).bounding_box()["y"] >= box["y"] + box["height"]


def test_double_letters_and_neighbouring_keys_lose_nothing(page):
    claim(page, "A1")
    press(page, "Challenge")
    page.wait_for_timeout(QUICK)
    finger, one, two = Finger(page), *(button(page, key).bounding_box() for key in "BC")
    y, when = one["y"] + 10, finger.now()
    edge_of_b, edge_of_c = one["x"] + one["width"] - 4, two["x"] + 4
    for number, x in enumerate([edge_of_b, edge_of_b, edge_of_c, edge_of_c, edge_of_b]):
        finger.touch(x, y, when + number * 0.12)
    expect(page.get_by_role("textbox")).to_have_value("BBCCB")

    press(page, "Enter", "Erase")  # a refused word loses one letter, and the next key adds to it
    press(page, "A")
    expect(page.get_by_role("textbox")).to_have_value("BBCCA")
    press(page, "Enter")
    enter_word(page, "BOOK")
    expect_mark(page, "A1", "B")
