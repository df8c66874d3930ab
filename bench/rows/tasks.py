"""The longest task on the main thread after the start, through each kind of long work."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from bench.driver import play_through, press, start_game, tap
from bench.games import random_game, tenfold_words
from bench.harness import Row
from bench.rig import Rig

LIMIT_MS = 50
MOST_ROUNDS = 3
REST_MS = 500


def two_people(page: Page) -> None:
    play_through(page, random_game(12, 0))


def review(page: Page) -> None:
    press(page, "Review")
    page.get_by_role("button", name="Best find").wait_for()
    press(page, "First move", "Last move", "Back to game")


def lists(page: Page) -> None:
    press(page, "Moves")
    page.wait_for_timeout(REST_MS)
    press(page, "Close", "Menu", "My games")
    page.wait_for_timeout(REST_MS)
    press(page, "Close")


def qr_code(page: Page) -> None:
    press(page, "Menu", "Share this game", "QR code")
    page.wait_for_selector("dialog [role=img]")
    while page.locator("dialog").count():
        press(page, "Close")


def computer(page: Page) -> None:
    start_game(page, 20, level=5)
    for _ in range(8):
        press(page, "Hint")
        page.wait_for_function(
            "document.querySelector('[data-flag=hint]') || detail.textContent.includes('Ideas')"
        )
        press(page, "Ideas")
        page.wait_for_selector("[data-lead=writable]")
        page.keyboard.press("Escape")
        tap(page.locator("[data-mark='.']").first)
        press(page, "Claim")
        page.wait_for_function("!headline.textContent.includes('thinking')")


def puzzle(page: Page) -> None:
    press(page, "Menu", "Puzzles")
    tap(page.get_by_role("radio", name="Hard"))
    press(page, "Start practice")
    page.wait_for_selector("[data-open]")
    tap(page.locator("#leave-mode"))


def word_list(page: Page) -> None:
    press(page, "Menu", "Settings", "Word lists")
    with TemporaryDirectory() as folder:  # bytes in memory would be decoded by a script in the page
        words = Path(folder, "words.txt")
        words.write_text("\n".join(tenfold_words()), encoding="utf-8")
        page.locator("input[type=file]").set_input_files(words)
        press(page, "Keep this list")
        page.locator("dialog .status", has_text="Added").wait_for()


STEPS: dict[str, Callable[[Page], None]] = {
    "a whole game": two_people,
    "its review": review,
    "Moves and My games": lists,
    "the first QR code": qr_code,
    "level 5 and hints on 20 by 20": computer,
    "a hard puzzle": puzzle,
    "importing a million words": word_list,
}


def measure(rig: Rig) -> Iterator[Row]:
    url, rounds = rig.host(rig.site).url, min(rig.rounds, MOST_ROUNDS)
    longest: dict[str, list[float]] = {what: [] for what in STEPS}
    for _ in range(rounds):
        with rig.profile() as context:
            page = rig.visit(context, url).page
            page.wait_for_selector("html[data-offline-ready]", state="attached")
            for what, step in STEPS.items():
                longest[what].append(longest_task(page, step))
    for what, samples in longest.items():
        limit = None if STEPS[what] is qr_code else 1  # it may show a wait
        yield Row(f"longest task: {what}", "ms", samples, [LIMIT_MS] * rounds, limit)


def longest_task(page: Page, step: Callable[[Page], None]) -> float:
    """By the clock, from a trace: the page's own observer hears of nothing under 50 ms."""
    browser = page.context.browser
    if browser is None:
        raise RuntimeError("Tracing needs the browser.")
    browser.start_tracing(
        page=page, categories=["disabled-by-default-devtools.timeline", "devtools.timeline"]
    )
    page.evaluate("console.timeStamp('main thread')")
    step(page)
    page.wait_for_timeout(REST_MS)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = next((e["pid"], e["tid"]) for e in events if e["name"] == "TimeStamp")
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) == main]
    return float(max(task.get("dur", 0) for task in tasks)) / 1000
