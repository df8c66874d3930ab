"""Plays on the page for the benchmarks."""

from typing import Any

from playwright.sync_api import Locator, Page

from game import Game
from game.rules.moves import Claim, Write
from game.screens.stage.tap_guard import QUICK
from game.screens.wording.opponents import rung_at

CLAIM, ACCEPT = "[data-place=first]", "[aria-label=Accept]"

_CLICK_ALL = """async (selectors) => {
  for (const selector of selectors) {
    document.querySelector(selector).click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""

_RUN_PYTHON = """(source) => new Promise((resolve) => {
  window.answer = resolve;
  const script = Object.assign(document.createElement("script"), { type: "py", text: source });
  document.body.append(script);
})"""


def press(page: Page, *names: str) -> None:
    for name in names:
        tap(page.get_by_role("button", name=name, exact=True).last)


def tap(control: Locator) -> None:
    """Late enough not to be the second half of a double tap."""
    control.page.wait_for_timeout(QUICK)
    control.tap()


def click_all(page: Page, selectors: list[str]) -> None:
    """From a script, each in a task of its own. That is no touch, so it need not wait."""
    page.evaluate(_CLICK_ALL, selectors)


def start_game(page: Page, side: int, level: int | None = None) -> None:
    """Under the Classic rules."""
    press(page, "New game")
    opponent = ["The computer", rung_at(level).name()] if level else ["A friend"]
    for name in (*opponent, "Classic"):
        tap(page.get_by_role("radio", name=name))
    if not page.get_by_role("combobox", name="Width").is_visible():
        tap(page.get_by_role("dialog").get_by_text("Custom", exact=True))
    for label in ("Width", "Height"):
        page.get_by_role("combobox", name=label).select_option(str(side))
    press_start(page)


def press_start(page: Page) -> None:
    """In New game. It agrees to leave a game that is under way."""
    press(page, "Start")
    page.wait_for_selector("dialog.new-game", state="detached")


def play_through(page: Page, game: Game) -> None:
    """Click in the letters, claims and acceptances of a game from `random_game`."""
    selectors = []
    for move in game.moves:
        if isinstance(move, Write):
            selectors += [f"[data-square={move.square}]", f"[data-key={move.letter}]"]
        elif isinstance(move, Claim):
            selectors += [f"[data-square={move.square}]", CLAIM]
        else:
            selectors.append(ACCEPT)
    click_all(page, selectors)
    page.wait_for_timeout(QUICK)  # for the last frame
    marks = page.eval_on_selector_all("[data-mark]", "(all) => all.map((c) => c.dataset.mark)")
    if marks != list("".join(game.board.rows)):
        raise RuntimeError("The page did not reach the game's last board.")


def run_python(page: Page, source: str) -> Any:
    """Run a script in the page's own interpreter. It ends by setting `result`."""
    ending = "import js, json; js.answer(js.JSON.parse(json.dumps(result)))"
    return page.evaluate(_RUN_PYTHON, f"{source}\n{ending}")
