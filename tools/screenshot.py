"""Takes the README's animation of a challenge: python -m tools.screenshot"""

from io import BytesIO
from threading import Thread

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from game.resources import resource
from game.screens.stage.tap_guard import QUICK
from game.site.build import build
from game.site.server import Server
from tools.chromium import launch

# A square and what is pressed there. The last claim is challenged.
MOVES = (
    "G6 T, I6 C, G5 S, J6 E, G7 A, F6 N, G8 M, E6 E, G9 I, H6 I, B2 Q, C2 U, J3 W, D2 I, "
    "L3 Y, B10 J, A10 A, K11 Z, L11 Y, L10 Z, C10 A, A11 X, B11 I, A12 E, B12 V, E2 L, "
    "L12 Claim Accept, J5 Z, J7 N"
)
CLAIMED, WORD = "D6", "APPRENTICE"
SIZE = (1180, 820)
FILM_SIZE = (826, 574)
FRAME_MS = 70

# Holds each motion at its start, and keeps its element, so that frames can be taken at leisure.
HOLD_MOTIONS = """
    const { remove } = Element.prototype;
    Element.prototype.remove = function () { if (!this.closest("#moments")) remove.call(this); };
    const still = new CSSStyleSheet();
    still.replaceSync("#moments > *, .stroke { animation-play-state: paused !important; }");
    document.adoptedStyleSheets = [still];"""
SEEK = """(time) => {
    for (const motion of document.getAnimations()) {
        motion.currentTime = Math.max(time, motion.currentTime);
    }
}"""


class Film:
    """The frames so far, and how long each shows."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []

    def still(self, milliseconds: int) -> None:
        picture = Image.open(BytesIO(self._page.screenshot())).convert("RGB")
        self._frames.append(picture.resize(FILM_SIZE, Image.Resampling.LANCZOS))
        self._durations.append(milliseconds)

    def moment(self, then_rest: int) -> None:
        self._page.wait_for_selector("#moments .points", state="attached")
        for time in range(0, 1400, FRAME_MS):
            self._page.evaluate(SEEK, time)
            self.still(FRAME_MS)
        self._page.evaluate("document.querySelector('#moments').replaceChildren()")
        self.still(then_rest)

    def save(self, name: str) -> None:
        # One palette for all, so that a frame need hold only what changed.
        strip = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(self._frames)))
        for number, frame in enumerate(self._frames):
            strip.paste(frame, (0, FILM_SIZE[1] * number))
        palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self._frames)
        path = resource(name)
        first.save(path, save_all=True, append_images=rest, duration=self._durations, loop=0)


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).tap()


def before_the_claim(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": SIZE[0], "height": SIZE[1]}, has_touch=True)
    page.goto(address)
    page.wait_for_selector("html[data-offline-ready]", state="attached")
    for move in MOVES.split(", "):
        square, *buttons = move.split()
        page.locator(f"[data-square={square}]").tap()
        for name in buttons:
            press(page, name)
    page.wait_for_selector("#moments > *", state="detached")
    return page


def film_the_challenge(page: Page) -> Film:
    film = Film(page)
    page.evaluate(HOLD_MOTIONS)
    page.locator(f"[data-square={CLAIMED}]").tap()
    film.still(1200)
    press(page, "Claim")
    film.moment(then_rest=1200)
    press(page, "Challenge")
    film.still(700)
    page.wait_for_timeout(QUICK)  # or the first letter might be taken for a double tap
    for letter in WORD:
        press(page, letter)
        film.still(200)
    film.still(600)
    press(page, "Enter")
    film.moment(then_rest=2500)
    return film


def main() -> None:
    with Server(build(snapshot=False)) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        page = before_the_claim(launch(playwright), f"http://127.0.0.1:{server.server_port}/")
        film_the_challenge(page).save("docs/challenge.gif")
        server.shutdown()


if __name__ == "__main__":
    main()
