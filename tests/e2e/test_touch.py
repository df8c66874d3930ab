"""A double tap does what one tap does, and fast play loses nothing."""

import pytest
from playwright.sync_api import expect

from game.rules.presets import SHORT
from game.rules.setup import Clock
from game.screens.stage.tap_guard import QUICK, SAME_SPOT, UNNOTICED
from tests.e2e.moves import (
    AFTER_PAINT,
    NEAR_THE_LAST_TAP,
    button,
    claim,
    enter_word,
    expect_mark,
    open_from_menu,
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

    sweep("Review > Back to game", "Back to game > A draw")
    sweep("Menu > Progress", "Tutorial > Tutorial, 1 of")
    write(page, "A2 G")
    sweep("Next > Tutorial, 2 of", "Back to game > A draw", "Rematch > Red to play")
    write(page, "B2 E", "C2 N", "D2 T", "E2 Q")
    sweep("Word > Type a word through", "Back > Blue to play")
    tap(square(page, "A2"))
    sweep("How to play > Got it", "Got it > Blue to play")
    sweep("Claim > A2 must stay empty", "Challenge > Type the word")
    press(page, *"XENT")
    sweep("Enter > not in the word list", "Allow it > do you allow", "Refuse > XENT")
    press(page, "Erase")
    sweep("Back > A2 must stay empty", "Accept > Red accepted")
    sweep("Undo > take a move back?", "Agree > A2 must stay empty", "Accept > Red accepted")
    sweep("Moves > Blue claimed A2", "Close > Blue to play")
    sweep("Menu > Progress", "Resign > whatever the score", "Resign > Blue resigned")
    sweep("Share > Copy", "Close > Blue resigned", "Home > Last game")
    sweep("Two players > Start", "Start > Blue to play")

    sweep("Menu > Progress", "My games > Finished", "Delete Blue v Red > cannot be undone")
    sweep("Delete > Deleted.", "Close > Blue to play")
    sweep("New game > Start", "Cancel > Blue to play", "Menu > Progress", "Settings > Dark")
    sweep("Done > Blue to play")
    sweep("Menu > Progress", "Puzzles > Daily puzzle", "Start practice > Fill or claim")
    press(page, "Back to game")
    expect(page.locator("#caption")).to_have_text("No moves yet")


def test_a_double_tap_undoes_redoes_or_hints_once_but_steps_twice_in_a_review(open_page):
    game = game_of("write A1 A, write B1 T, write C1 E", SHORT, hints=(True, True))
    page = open_page(init_script=stored(game))
    double_tap(page, button(page, "Undo"), "Undone:")
    press(page, "Undo")
    double_tap(page, button(page, "Redo"), "Red wrote T")
    double_tap(page, button(page, "Hint"), "no square to claim")
    double_tap(page, button(page, "Offer to stop"), "Blue offered to stop")

    press(page, "End the game", "Review")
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
    for slot in ("Offer to stop", "Claim"):
        assert button(page, slot).bounding_box()["y"] >= box["y"] + box["height"]


def test_a_double_tap_writes_a_letter_or_turns_a_switch_once(open_page):
    page = open_page(init_script=stored(game_of("write A1 A", SHORT)))
    tap(square(page, "B1"))
    double_tap(page, button(page, "T"), "Blue to play")
    open_from_menu(page, "Settings")
    for part in (page.get_by_role("switch").first, page.locator(".switch > span").first):
        before = page.get_by_role("switch").first.is_checked()
        double_tap(page, part, "Dark")
        expect(page.get_by_role("switch").first).to_be_checked(checked=not before)


def short_of_time(open_page):
    """Blue is about to claim C1, and Red has half a second left."""
    game = game_of("write A1 A, write B1 T", SHORT).noting(clock=Clock((9, 9), 0, (540_000, 500)))
    page = open_page(init_script=stored(game))
    tap(square(page, "C1"))
    return page


def test_a_rematch_that_the_clock_brought_takes_no_touch_for_a_moment(open_page):
    page = short_of_time(open_page)
    untouchable = page.evaluate(
        """async () => {
            document.querySelector("[data-place=first]").click();
            const leading = document.querySelector("#answers button");
            const touchable = () => {
                const { x, y, width, height } = leading.getBoundingClientRect();
                return document.elementFromPoint(x + width / 2, y + height / 2) === leading;
            };
            if (!touchable()) return "Accept is held off, though a touch brought it";
            let absent;
            for (;; await new Promise(requestAnimationFrame)) {
                if (leading.textContent !== "Rematch") absent = performance.now();
                else if (touchable()) return performance.now() - absent;
            }
        }"""
    )
    assert untouchable >= UNNOTICED
    press(page, "Rematch")
    expect(page.locator("#headline")).to_have_text("Red to play")


def test_a_screen_reader_hears_a_refusal_each_time_and_news_under_a_dialog(open_page):
    page, heard = short_of_time(open_page), []
    press(page, "Moves", "Done")
    tap(square(page, "A1"))
    for _ in range(3):
        page.keyboard.press("z")
        page.evaluate(AFTER_PAINT)
        heard.append(page.locator("#announcer").text_content())
    assert heard[0] != heard[1] != heard[2]
    assert len({text.strip() for text in heard}) == 1

    tap(square(page, "C1"))
    page.evaluate(
        """for (const one of ["[data-place=first]", "[data-dialog=moves]"])
            document.querySelector(one).click()"""
    )
    expect(page.locator("dialog [aria-live]").last).to_contain_text("Red ran out of time")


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
