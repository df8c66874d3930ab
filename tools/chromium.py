"""Finds and starts a Chromium, for the tests, the benchmarks and the icons."""

import os
import shutil

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "google-chrome", "chromium-browser", "chrome", "microsoft-edge")
SHELL = "chromium-headless-shell"


def find_chromium(playwright: Playwright, first: str = "") -> str | None:
    """The one that $CHROMIUM names, or ``first``, or Playwright's own, or one on the PATH."""
    own = playwright.chromium.executable_path
    names = (os.environ.get("CHROMIUM"), first, own, *NAMES)
    return next(filter(None, map(shutil.which, filter(None, names))), None)


def launch_for_tests(playwright: Playwright, *flags: str) -> Browser:
    """Without a browser's window and the optimising compiler, a page costs half the time."""
    return launch(playwright, "--js-flags=--liftoff-only", *flags, first=SHELL)


def launch(playwright: Playwright, *flags: str, first: str = "") -> Browser:
    path = find_chromium(playwright, first)
    if path is None:
        raise RuntimeError("No Chromium was found. `python3 tools/check.py` installs one.")
    return playwright.chromium.launch(executable_path=path, args=["--disable-quic", *flags])


if __name__ == "__main__":
    with sync_playwright() as started:
        print(launch(started).version)
