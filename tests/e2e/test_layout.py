"""The page at each size, in light and dark."""

import pytest
from playwright.sync_api import expect

from game import Board
from game.rules.presets import SHORT
from game.rules.setup import Clock
from tests.e2e.devices import choose_file
from tests.e2e.moves import (
    AFTER_PAINT,
    ENTICE,
    button,
    claim,
    enter_word,
    expect_mark,
    new_game,
    open_from_menu,
    press,
    square,
    tap,
    write,
)
from tests.e2e.stored import game_of, stored

SMALLEST_SQUARE = {(820, 1180): 44, (1180, 820): 44, (768, 1024): 44, (390, 844): 26}
SMALLEST_SQUARE |= {(390, 664): 19, (844, 390): 19}  # a phone with its browser showing
SPILL = """() => [document.documentElement, ...document.querySelectorAll("#frame, #keys")].map(
    (n) => Math.max(n.scrollWidth - n.clientWidth, n.scrollHeight - n.clientHeight))"""

# The names of the controls that show, but not whole: off the screen, or under something else.
CUT_OFF = """(selector) => [...document.querySelectorAll(selector)].filter((node) => {
    const { left, right, top, bottom, width, height } = node.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    return width && [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]].some(
        (point) => document.elementFromPoint(...point) !== node);
}).map((node) => node.ariaLabel ?? node.textContent)"""
TO_BLUE, TO_RED = ("0deg", "90deg"), ("180deg", "270deg")
ANGLE = "(node) => getComputedStyle(node).rotate"


def test_board_and_keys_fit_without_scrolling(page):
    square(page, "G6").tap()
    for (width, height), smallest in SMALLEST_SQUARE.items():
        page.set_viewport_size({"width": width, "height": height})
        box = square(page, "L12").bounding_box()
        assert min(box["width"], box["height"]) >= smallest
        assert page.evaluate(SPILL) == [0, 0, 0]
        expect(page.locator("#zoom")).to_be_hidden()


def test_the_largest_board_on_a_phone(open_page, axe):
    page = open_page(size=(390, 844), is_mobile=True)
    press(page, "New game")
    tap(page.get_by_text("Custom", exact=True))
    expect(page.get_by_role("combobox", name="Width")).to_be_in_viewport(ratio=1)
    press(page, "Cancel")
    new_game(page, width=20, height=20)
    assert square(page, "A1").bounding_box()["width"] >= 26
    write(page, "T20 S", "A1 A")
    expect_mark(page, "T20", "S")
    square(page, "T20").scroll_into_view_if_needed()
    for axis in (".axis-rows", ".axis-columns"):
        expect(page.locator(f"{axis} span").last).to_be_in_viewport()
    assert page.evaluate(SPILL)[0] == 0
    axe(page)
    press(page, "Whole board")
    assert page.evaluate(SPILL) == [0, 0, 0]
    press(page, "Zoom in")
    assert square(page, "A1").bounding_box()["width"] >= 26


def test_what_is_in_play_stays_in_sight(open_page, ready):
    game = game_of("write A1 A, write S20 Q", board=Board.blank(20, 20))
    page = open_page(size=(390, 664), init_script=stored(game))
    assert square(page, "A1").bounding_box()["width"] >= 26
    write(page, "B1 A", "T20 Q")
    expect(button(page, "Claim")).to_be_disabled()
    tap(square(page, "T19"))
    for width, height in [(740, 300), (360, 380), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(square(page, "T19")).to_be_in_viewport(ratio=0.99)
        assert page.evaluate(CUT_OFF, "#keys button, #actions button") == []
        key = button(page, "Z").bounding_box()
        assert (key["width"] >= 28, key["height"] >= 32) == (True, True)  # ten keys to a row

    press(page, "Claim")
    page.reload()
    expect(square(ready(page), "T19")).to_be_in_viewport(ratio=0.99)
    press(page, "Whole board", "Zoom in")
    expect(square(page, "T19")).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size({"width": 390, "height": 844})
    press(page, "Challenge")
    enter_word(page, "TEN")
    for size in ("150%", "200%"):
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", size)
        assert page.evaluate(CUT_OFF, "nav button, #keys button, #actions button") == []
        detail, keys = (page.locator(part).bounding_box() for part in ("#detail", "#keys"))
        assert detail["y"] + detail["height"] <= keys["y"]


def test_the_smallest_windows_show_the_whole_result_and_rematch(open_page):
    game = game_of("claim A1, refute TENT A1 across, pass, pass", SHORT, head_start=(0, 3))
    page = open_page(init_script=stored(game))
    for width, height in [(740, 300), (360, 380), (320, 568)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CUT_OFF, "#console button, [data-square=A1], [data-square=H8]") == []
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for width, height in [(320, 568), (390, 664), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CUT_OFF, "#answers button, #actions button") == []


@pytest.mark.parametrize("face_to_face", [False, True])
def test_a_long_refusal_in_large_text_leaves_the_keys_whole(open_page, face_to_face):
    game = game_of("write A1 Q, write C1 Q", SHORT)
    page = open_page(size=(390, 844), init_script=stored(game, face_to_face=face_to_face))
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    write(page, "B1 Q")
    expect(page.locator("#detail")).to_contain_text("If you have a word")
    for width, height in [(390, 844), (390, 664), (320, 568), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CUT_OFF, "#console button") == []
        key = button(page, "Z").bounding_box()
        assert (key["width"] >= 28, key["height"] >= 30) == (True, True)


def test_face_to_face_each_player_has_an_edge_and_the_sheet_turns_in_place(open_page, axe):
    game = game_of("write G6 T, write G7 A", clock=Clock.full((5, 5)))
    page = open_page(init_script=stored(game, face_to_face=True, key_layout="keyboard"))

    def place(selector, axis):
        return page.locator(selector).bounding_box()[axis]

    # Blue sits at the bottom of an upright tablet, and on the left of one that lies wide.
    for name, size, axis, blue in [("A1", (820, 1180), "y", 1), ("A2", (1180, 820), "x", -1)]:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        sheet = page.get_by_role("grid").bounding_box()
        assert min(square(page, "A1").bounding_box()[side] for side in ("width", "height")) >= 44
        for selector, sign in [("[data-score='0']", blue), ("[data-score='1']", -blue)]:
            assert (place(selector, axis) - sheet[axis]) * sign > 0
        assert (place("#keys", axis) - sheet[axis]) * blue > 0
        assert page.evaluate(CUT_OFF, "#keys button, #actions button") == []
        corner = place("[data-square=A1]", axis)
        claim(page, name)
        assert (place("#answers", axis) - sheet[axis]) * blue < 0
        assert page.get_by_role("grid").bounding_box() == pytest.approx(sheet, abs=1)
        assert abs(place("[data-square=A1]", axis) - corner) > 400
        axe(page)
        press(page, "Undo")
        assert page.eval_on_selector("dialog", ANGLE) in TO_RED
        press(page, "Refuse", "Challenge")
        page.keyboard.type("xqzx\n")
        press(page, "Allow it")
        assert page.eval_on_selector("dialog", ANGLE) in TO_BLUE
        axe(page)
        press(page, "Refuse", "Accept")

    open_from_menu(page, "Settings")
    tap(page.get_by_role("switch", name="Turn the"))
    press(page, "Done")
    page.evaluate(AFTER_PAINT)
    corner = square(page, "A1").bounding_box()
    claim(page, "A3")
    assert square(page, "A1").bounding_box() == corner
    press(page, "Pause")
    expect(square(page, "G6")).to_be_hidden()
    axe(page)
    press(page, "Resume")
    expect(square(page, "G6")).to_be_visible()


def test_a_short_list_from_the_right_with_45_letters_on_a_phone(open_page, axe):
    letters = [chr(code) for code in [*range(0x628, 0x63B), *range(0x679, 0x693)]]
    words = ["".join(letters[start : start + 5]) for start in range(0, 45, 5)]
    page = open_page(size=(390, 844))
    open_from_menu(page, "Word lists")
    choose_file(page, "Add a file", "\n".join(words).encode())
    press(page, "Keep this list", "Play with this list", "Start")
    expect(page.locator("#word-bank li")).to_have_count(len(words))
    first, second = (square(page, name).bounding_box()["x"] for name in ("A1", "B1"))
    assert second < first
    write(page, f"A1 {letters[0]}")
    page.keyboard.press("ArrowLeft")
    expect(square(page, "B1")).to_be_focused()
    expect(page.locator("[data-key]:visible")).to_have_count(45)
    assert page.evaluate(CUT_OFF, "#keys button") == []
    assert page.evaluate(SPILL) == [0, 0, 0]
    axe(page)


def test_quick_taps_and_translation_leave_the_letters_alone(page):
    write(page, "A1 A")
    square(page, "A1").dblclick()
    assert page.evaluate("getSelection().toString()") == ""
    for selector in ("[data-square]", "[data-key]"):
        seen = page.eval_on_selector(
            selector, "(n) => [getComputedStyle(n).touchAction, n.translate]"
        )
        assert seen == ["manipulation", False]


@pytest.mark.parametrize(("scheme", "size"), [("light", (390, 844)), ("dark", (1180, 820))])
def test_axe_finds_nothing_in_either_theme(open_page, axe, scheme, size):
    page = open_page(size=size, color_scheme=scheme)
    for opener in ("New game", "Moves", "How to play", "Menu"):
        press(page, opener)
        axe(page)
        press(page, "Close")
    write(page, *ENTICE[:3])
    claim(page, "F6")
    axe(page)
    press(page, "Accept")
    tap(square(page, "A1"))
    axe(page)
    open_from_menu(page, "Settings")
    axe(page)


def test_a_chosen_theme_beats_the_device_and_lasts(page, ready):
    def background():
        return page.evaluate("getComputedStyle(document.documentElement).backgroundColor")

    light = background()
    open_from_menu(page, "Settings")
    tap(page.get_by_role("radio", name="Dark"))
    expect(page.locator("html")).not_to_have_css("background-color", light)
    dark = background()
    page.reload()
    assert background() == dark
    ready(page)


@pytest.mark.parametrize("way_in", [False, True])
def test_the_last_tap_before_python_is_honoured_after(new_context, site_url, ready, way_in):
    page, held = new_context().new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))  # noqa: PLW0108
    with page.expect_request("**/*.wasm"):
        page.goto(site_url, wait_until="domcontentloaded")
    press(page, "Learn to play")
    square(page, "G6").tap()
    if way_in:
        press(page, "Two players")
    expect(page.locator("html[data-ready]")).to_have_count(0)
    held[0].continue_()
    ready(page)
    if way_in:
        expect(page.get_by_role("radio", name="Short")).to_be_checked()
    else:
        expect(square(page, "G6")).to_have_attribute("aria-selected", "true")
        press(page, "T")
        expect_mark(page, "G6", "T")
