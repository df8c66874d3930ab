"""How soon a puzzle and a review appear, against the start of the stock page."""

from collections.abc import Iterator
from itertools import count

from playwright.sync_api import Page

from bench.driver import play_through, press, tap
from bench.games import random_game
from bench.harness import Row, in_turns, percentile
from bench.rig import Rig

PUZZLES_A_ROUND = 20

_SECONDS_UNTIL = """(button, selector) => new Promise((resolve) => {
  const began = performance.now();
  new MutationObserver(() => {
    if (document.querySelector(selector)) resolve((performance.now() - began) / 1000);
  }).observe(document.querySelector("main"), { attributes: true, childList: true, subtree: true });
  button.click();
})"""


def measure(rig: Rig) -> Iterator[Row]:
    our_url, stock_url, seeds = rig.host(rig.site).url, rig.host(rig.stock).url, count()

    def ours() -> tuple[float, float]:
        with rig.profile() as context:
            page = rig.visit(context, our_url).page
            page.wait_for_selector("html[data-offline-ready]", state="attached")
            play_through(page, random_game(12, next(seeds)))
            review = _seconds(page, "Review", "[aria-label='Best find']")
            return review, percentile(_puzzles(page), 95)

    def stock_start() -> tuple[float, float]:
        with rig.profile() as context:
            seconds = rig.visit(context, stock_url).seconds
        return seconds, seconds

    times, starts = in_turns(rig.rounds, ours, stock_start)
    labels = ("review of a 12 by 12 game", "a hard puzzle, 95th percentile")
    for at, label in enumerate(labels):
        yield Row(label, "s", [own[at] for own in times], [own[at] for own in starts])


def _puzzles(page: Page) -> list[float]:
    press(page, "Menu", "Puzzles")
    tap(page.get_by_role("radio", name="Hard"))
    times = [_seconds(page, "Start practice", "[data-open='open']")]
    while len(times) < PUZZLES_A_ROUND:
        while page.locator("[data-open='open']").count():
            press(page, "Next", "Claim")
        press(page, "Finish")
        times.append(_seconds(page, "Next puzzle", "[data-open='open']"))
    return times


def _seconds(page: Page, button: str, selector: str) -> float:
    pressed = page.get_by_role("button", name=button, exact=True)
    return float(pressed.evaluate(_SECONDS_UNTIL, selector))
