"""Plays on the page for the benchmarks."""

from typing import Any

from playwright.sync_api import Page

from game import Game
from game.rules.moves import Claim, Write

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
        page.get_by_role("button", name=name, exact=True).last.tap()


def start_game(page: Page, side: int, level: int | None = None) -> None:
    press(page, "New game")
    page.get_by_role("radio", name="The computer" if level else "A friend").check()
    if level:
        page.get_by_role("radio", name=f"Level {level}").check()
    page.get_by_role("radio", name="Classic").check()
    page.get_by_text("Custom", exact=True).click()
    for label in ("Width", "Height"):
        page.get_by_role("combobox", name=label).select_option(str(side))
    press(page, "Start")
    page.wait_for_function(
        "!document.querySelector('dialog.new-game') || document.querySelector('dialog.question')"
    )
    if page.locator("dialog.question").count():
        press(page, "Start new game")


def play_through(page: Page, game: Game) -> None:
    """Click in the letters, claims and acceptances of a game from `random_game`."""
    selectors = []
    for move in game.moves:
        if isinstance(move, Write):
            selectors += [f"[data-square={move.square}]", f"[data-key={move.letter}]"]
        elif isinstance(move, Claim):
            selectors += [f"[data-square={move.square}]", "[data-place=first]"]
        else:
            selectors.append("[aria-label=Accept]")
    page.evaluate(_CLICK_ALL, selectors)
    marks = page.eval_on_selector_all("[data-mark]", "(all) => all.map((c) => c.dataset.mark)")
    if marks != list("".join(game.board.rows)):
        raise RuntimeError("The page did not reach the game's last board.")


def run_python(page: Page, source: str) -> Any:
    """Run a script in the page's own interpreter. It ends by setting `result`."""
    ending = "import js, json; js.answer(js.JSON.parse(json.dumps(result)))"
    return page.evaluate(_RUN_PYTHON, f"{source}\n{ending}")
