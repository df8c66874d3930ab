"""Back closes one layer at a time, and leaves the site only when there is none."""

import random

import pytest

from game.screens.shell.back import Back


class Browser:
    """A history whose first entry is another site."""

    def __init__(self):
        self.entries, self.at, self.opened, self.closed = ["elsewhere", None], 1, 0, False
        self.load()

    def load(self):
        self.page = Back(self, self)
        self.page.keep_up()

    def open(self):
        self.opened, self.closed = self.opened + 1, False
        self.page.keep_up()

    def close(self):
        self.opened = max(0, self.opened - 1)

    def layers(self):
        return self.opened

    def close_layer(self):
        self.close()

    @property
    def state(self):
        return self.entries[self.at]

    def pushState(self, depth, _):  # noqa: N802
        self.at += 1
        self.entries[self.at :] = [depth]

    def replaceState(self, depth, _):  # noqa: N802
        self.entries[self.at] = depth

    def back(self):
        self.go(-1)

    def go(self, steps):
        self.at += steps
        if self.at:
            self.page.arrived()

    def forward(self):
        if self.at + 1 < len(self.entries):
            self.go(1)

    def follow_link(self):
        self.pushState(None, "")
        self.page.arrived()


@pytest.mark.parametrize("seed", range(60))
def test_whatever_came_before(seed):
    browser, dice = Browser(), random.Random(seed)
    for step in dice.choices(
        ["open", "open", "close", "back", "forward", "load", "follow_link"], k=20
    ):
        layers = browser.opened
        getattr(browser, step)()
        if step == "back":
            assert (browser.opened, browser.at == 0) == (max(0, layers - 1), layers == 0)
        if not browser.at:
            return
