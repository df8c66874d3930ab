"""What the browser benchmarks share: the two sites, their hosts, and fresh browser profiles."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, sync_playwright

from bench.link import Link
from bench.stock import stock_site
from game.site.build import build
from game.site.cache import Files
from tools.chromium import find_chromium, launch

SETTLE_MS = 1000
PATIENCE_MS = 120_000
WATCH_READY = """
window.becameReady = new Promise((resolve) => {
  new MutationObserver(() => resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
// A message that is posted in a frame arrives once that frame is painted.
window.likenessPainted = new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  new MutationObserver(() => {
    if (document.documentElement.dataset.likeness !== "painted") return;
    const letters = document.querySelectorAll("[data-mark]:not([data-mark='.'])").length;
    window.lettersInLikeness = letters;
    requestAnimationFrame(() => port2.postMessage(0));
  }).observe(document, { subtree: true, attributeFilter: ["data-likeness"] });
});
"""


@dataclass(frozen=True)
class Visit:
    page: Page
    began: float
    """By the clock of `time.time`."""
    seconds: float
    """From the start of the navigation until `data-ready`, timed in the page."""


class Rig(ExitStack):
    def __init__(self, rounds: int) -> None:
        super().__init__()
        self.rounds = rounds
        self._playwright = self.enter_context(sync_playwright())

    @cached_property
    def site(self) -> Files:
        return build()

    @cached_property
    def stock(self) -> Files:
        return stock_site()

    def chromium_version(self) -> str:
        with launch(self._playwright) as browser:
            return browser.version

    def host(self, site: Files, megabits: float | None = None) -> Link:
        link = self.enter_context(Link(site, megabits))
        self.callback(link.shutdown)
        return link

    @contextmanager
    def profile(self) -> Iterator[BrowserContext]:
        """A new browser on a tablet. It is on disk: a private window cannot cache large files."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            context = self._playwright.chromium.launch_persistent_context(
                folder,
                executable_path=find_chromium(self._playwright),
                viewport={"width": 820, "height": 1180},
                has_touch=True,
            )
            with context:
                context.set_default_timeout(PATIENCE_MS)
                context.add_init_script(WATCH_READY)
                yield context

    def visit(self, context: BrowserContext, url: str) -> Visit:
        """Open `url` in a new tab, once the browser is at rest, and wait until it is ready."""
        page = context.new_page()
        page.wait_for_timeout(SETTLE_MS)
        page.goto(url, wait_until="commit")
        # No polling, which would take processor time from the page.
        began, ready = page.evaluate(
            """(patience) => Promise.race([
              becameReady.then((ready) => [performance.timeOrigin, ready]),
              new Promise((_, reject) => setTimeout(reject, patience, "never became ready")),
            ])""",
            PATIENCE_MS,
        )
        return Visit(page, began / 1000, ready / 1000)
