"""From a tap on a letter key to the frame that shows the letter, with the processor slowed."""

from collections.abc import Callable, Iterator
from itertools import count
from string import ascii_uppercase

from playwright.sync_api import Page

from bench.driver import ACCEPT, CLAIM, click_all, start_game
from bench.games import random_game
from bench.harness import Row, in_turns, percentile
from bench.rig import Rig
from game.rules.moves import Claim, Write
from game.ui.stage.grid import grid_html

SLOWDOWN = 4
REST_MS = 40

PLAIN_PAGE = f"""<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
  * {{ touch-action: manipulation }}
  .axis {{ display: none }}
  [role=row] {{ display: flex }}
  [role=gridcell], button {{ width: 54px; height: 54px; border: 1px solid; font-size: 32px }}
</style>
{grid_html(12, 12)}
{"".join(f"<button data-key={letter}>{letter}</button>" for letter in ascii_uppercase)}
<script>
  let cell;
  addEventListener("click", ({{ target }}) => {{
    if (target.dataset.square) cell = target;
    else if (target.dataset.key) cell.textContent = target.dataset.key;
  }});
  document.documentElement.dataset.ready = "";
</script>"""

# A message posted from an animation frame arrives once that frame has been painted.
WATCH = """() => addEventListener("click", ({ target, timeStamp }) => {
  if (!target.dataset.key) return;
  window.painted = new Promise((resolve) => requestAnimationFrame(() => {
    const shown = document.querySelector(`[data-square=${window.aim}]`).textContent;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve([shown, performance.now() - timeStamp]);
    port2.postMessage(0);
  }));
}, { capture: true })"""


def measure(rig: Rig) -> Iterator[Row]:
    plain = rig.host({"index.html": PLAIN_PAGE.encode()})
    with rig.profile() as our_browser, rig.profile() as their_browser:
        ours = rig.visit(our_browser, rig.host(rig.site).url).page
        ours.wait_for_selector("html[data-offline-ready]", state="attached")
        theirs = rig.visit(their_browser, plain.url).page
        times = in_turns(rig.rounds, _player(ours, real=True), _player(theirs, real=False))
    yield Row("tap to painted letter, 95th percentile, 4× slower", "ms", *times, at_most=1.5)


def _player(page: Page, *, real: bool) -> Callable[[], float]:
    """Each call plays the next whole 12 by 12 game."""
    seeds, devtools = count(), page.context.new_cdp_session(page)
    page.evaluate(WATCH)

    def tap(selector: str) -> None:
        box = page.locator(selector).bounding_box()
        if box is None:
            raise RuntimeError(f"{selector} is not showing.")
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def play() -> float:
        if real:
            start_game(page, 12)
        samples = []
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for move in random_game(12, next(seeds)).moves:
            if isinstance(move, Write):
                tap(f"[data-square={move.square}]")
                page.evaluate("(name) => { window.aim = name; }", str(move.square))
                page.wait_for_timeout(REST_MS)
                tap(f"[data-key={move.letter}]")
                shown, milliseconds = page.evaluate("painted")
                if shown != move.letter:
                    raise RuntimeError(f"The frame after “{move}” showed “{shown}”.")
                samples.append(milliseconds)
            elif real and isinstance(move, Claim):
                click_all(page, [f"[data-square={move.square}]", CLAIM, ACCEPT])
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        return percentile(samples, 95)

    return play
