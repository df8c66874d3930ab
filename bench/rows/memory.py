"""The memory of one tab after ten whole games, against after the first."""

from collections.abc import Iterator

from playwright.sync_api import Page

from bench.driver import play_through, press, run_python
from bench.games import random_game
from bench.harness import Row
from bench.rig import Rig

GAMES = 10
MOST_ROUNDS = 1  # memory hardly varies from one run to the next

# The computer's memos count too, so it plays itself once beside each game.
COMPUTER_GAME = """
import game as api
played = api.Game(api.Board.blank(12, 12), api.Lexicon.bundled())
while not played.over:
    played = played.play(api.Bot(3 + 2 * played.to_act, seed={seed}).choose(played))
result = len(played.moves)
"""
WASM_BYTES = "import pyodide_js; result = pyodide_js._module.HEAPU8.length"


def measure(rig: Rig) -> Iterator[Row]:
    url, first, last = rig.host(rig.site).url, [], []
    for round_number in range(min(rig.rounds, MOST_ROUNDS)):
        with rig.profile() as context:
            page = rig.visit(context, url).page
            page.wait_for_selector("html[data-offline-ready]", state="attached")
            for number in range(GAMES):
                seed = round_number * GAMES + number
                if number:
                    press(page, "Rematch")
                play_through(page, random_game(12, seed))
                run_python(page, COMPUTER_GAME.format(seed=seed))
                if number == 0:
                    first.append(_megabytes(page))
            last.append(_megabytes(page))
    yield Row("memory after ten games, against after one", "MB", last, first, at_most=1.1)


def _megabytes(page: Page) -> float:
    """Python's whole memory, JavaScript's heap and the DOM's."""
    wasm: int = run_python(page, WASM_BYTES)
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap: dict[str, int] = devtools.send("Runtime.getHeapUsage")
    return (wasm + heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6
