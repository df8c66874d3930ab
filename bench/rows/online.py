"""From a tap on one device to the letter on the other, and what an idle game sends."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from bench.driver import press, press_start, tap
from bench.harness import Row
from bench.rig import Rig
from game import Board, Game, Lexicon, Rules, legal_letters
from game.site.build import build
from game.site.local_relay import LocalRelay

REST_MS = 150
IDLE_MS = 90_000
LETTERS_A_ROUND = 16

# Both pages read the system's clock. A new ResizeObserver is called just before the next paint,
# and a message that it posts arrives just after.
WATCH = """(name) => {
  const now = (stamp = performance.now()) => performance.timeOrigin + stamp;
  const cell = document.querySelector(`[data-square=${name}]`);
  onclick = ({ timeStamp }) => { window.tapped = now(timeStamp); };
  window.painted = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(now());
    const frame = new ResizeObserver(() => { frame.disconnect(); port2.postMessage(0); });
    const mark = new MutationObserver(() => { mark.disconnect(); frame.observe(cell); });
    mark.observe(cell, { attributeFilter: ["data-mark"] });
  });
}"""


def measure(rig: Rig) -> Iterator[Row]:
    relay = LocalRelay()
    rig.callback(relay.stop)
    url = rig.host(build(relays=[f"ws://127.0.0.1:{relay.port}"])).url
    with rig.profile() as one, rig.profile() as other:
        host, guest = (rig.visit(browser, url).page for browser in (one, other))
        sent: list[str | bytes] = []
        host.on("websocket", lambda socket: socket.on("framesent", sent.append))
        for page in (host, guest):
            page.wait_for_selector("html[data-offline-ready]", state="attached")
        far, own, near, in_play = [], [], [], []
        for _ in range(rig.rounds):
            _start(host, "A friend")
            near.append(_letters(host, host)[0])
            _pair(host, guest)
            sent.clear()
            here, there = _letters(host, guest)
            own.append(here)
            far.append(there)
            in_play.append(sum(map(len, sent)) / (LETTERS_A_ROUND / 2))
        yield Row("tap to the letter on the other device, against a local game", "ms", far, near, 3)
        yield Row("tap to the letter on the same device, against a local game", "ms", own, near)
        sent.clear()
        host.wait_for_timeout(IDLE_MS)
        idle = [sum(map(len, sent))]
        yield Row("sent in 90 idle seconds, against one move", "bytes", idle, [median(in_play)])


def _start(page: Page, opponent: str) -> None:
    press(page, "New game")
    for name in (opponent, "Classic"):
        tap(page.get_by_role("radio", name=name))
    press_start(page)


def _pair(host: Page, guest: Page) -> None:
    _start(host, "Online")
    guest.goto(host.locator("[data-invitation]").input_value())
    press(guest, "Join")
    for page in (host, guest):
        page.wait_for_selector("[data-presence=here]")
        page.wait_for_selector("dialog", state="hidden")


def _letters(first: Page, second: Page) -> tuple[float, float]:
    """Write in turns. Gives the median times until the letter shows to the mover and the other."""
    game, own, other = Game(Board.blank(12, 12), Lexicon.bundled(), Rules()), [], []
    for square in game.board.blanks()[::7][:LETTERS_A_ROUND]:
        letter = min(legal_letters(game.board, str(square), game.lexicon, game.rules))
        mover, watcher = (second, first) if game.to_act else (first, second)
        game = game.play(f"write {square} {letter}")
        _touch(mover, f"[data-square={square}]")
        for page in {mover, watcher}:
            page.evaluate(WATCH, str(square))
        _touch(mover, f"[data-key={letter}]")
        other.append(watcher.evaluate("painted") - (tapped := mover.evaluate("tapped")))
        own.append(mover.evaluate("painted") - tapped)
    return median(own), median(other)


def _touch(page: Page, selector: str) -> None:
    box = page.locator(selector).bounding_box()
    if box is None:
        raise RuntimeError(f"{selector} is not showing.")
    page.wait_for_timeout(REST_MS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
