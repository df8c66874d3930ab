"""Plays on the page as a person does, through the page contract alone."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect

from game import Board
from game.screens.stage.tap_guard import QUICK, SAME_SPOT
from game.screens.wording.opponents import rung_at

# The example in docs/rules.md: ENTICE across row 6, with STAMINA begun down column G.
ENTICE = ["G6 T", "I6 C", "G5 S", "J6 E", "G7 A", "F6 N", "G8 M", "E6 E", "G9 I", "H6 I"]
AFTER_PAINT = """new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => requestAnimationFrame(resolve);
    port2.postMessage(0);
}))"""
ROWS = r"""[...document.querySelectorAll("[role=grid] [role=row]")]
    .map((row) => [...row.children].map((cell) => cell.dataset.mark).join("")).join("\n")"""

NEAR_THE_LAST_TAP = """(node, reach) => {
    const { x, y, width, height } = node.getBoundingClientRect(), last = window.lastTap;
    if (last === undefined) {
        addEventListener("click", (event) => { window.lastTap = event; }, true);
        window.lastTap = null;
        return true;
    }
    if (!last || (last.target === node && node.dataset.key)) return false;
    return Math.hypot(x + width / 2 - last.clientX, y + height / 2 - last.clientY) <= reach;
}"""


def square(page, name):
    return page.locator(f'[role=gridcell][data-square="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap(control):
    """Tap on purpose: never so soon after a tap on the same spot that it is a double tap."""
    if control.evaluate(NEAR_THE_LAST_TAP, SAME_SPOT + 2):
        control.page.wait_for_timeout(QUICK)
    control.tap()


def press(page, *names):
    for name in names:
        tap(button(page, name))


def write(page, *moves):
    """Each move is a square and a letter, such as "G6 T"."""
    for move in moves:
        name, letter = move.split()
        tap(square(page, name))
        press(page, letter)
    page.evaluate(AFTER_PAINT)  # the prompt follows a letter by one frame


def claim(page, name):
    tap(square(page, name))
    press(page, "Claim")


def enter_word(page, word):
    press(page, *word, "Enter")


def expect_mark(page, name, mark):
    expect(square(page, name)).to_have_attribute("data-mark", mark)


def expect_scores(page, first, second):
    expect(page.locator("[data-score]")).to_have_text([str(first), str(second)])


def board(page):
    """The board at this moment. To check what an action led to, use `expect_board`."""
    return Board.parse(page.evaluate(ROWS))


def expect_board(page, wanted):
    with suppress(TimedOut):  # the assertion says more
        page.wait_for_function(f"(wanted) => {ROWS} === wanted", arg="\n".join(wanted.rows))
    assert board(page) == wanted


def new_game(page, *, preset="Classic", level=None, switches=(), **fields):
    """Start a game from the dialog. A field is named by its label, with underscores for spaces."""
    press(page, "New game")
    dialog = page.get_by_role("dialog", name="New game")
    tap(dialog.get_by_role("radio", name="The computer" if level else "A friend"))
    if level:
        tap(dialog.get_by_role("radio", name=rung_at(level).name()))
    tap(dialog.get_by_role("radio", name=preset))
    tap(dialog.get_by_text("Custom", exact=True))
    for key, value in fields.items():
        label = key.replace("_", " ")
        if key.startswith("player"):
            dialog.get_by_role("textbox", name=label).fill(value)
        else:
            dialog.get_by_role("combobox", name=label).select_option(str(value))
    for label in switches:
        dialog.get_by_role("switch", name=label).check()
    press(page, "Start")
    expect(dialog).to_be_hidden()
    page.evaluate(AFTER_PAINT)  # what a dialog changes is drawn in the next frame


def open_from_menu(page, item):
    press(page, "Menu")
    if item in ("Word lists", "Print"):
        press(page, "Settings")
    tap(page.get_by_role("dialog").get_by_role("button", name=item, exact=True))
