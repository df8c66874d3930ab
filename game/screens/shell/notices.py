"""Messages outside the game: one that passes, and ones that stand until their cause is gone."""

from typing import NamedTuple

from game.changes import Changes
from game.text import say

OUTDATED = "outdated"  # the key of the banner that has the Update button


class Toast(NamedTuple):
    """A passing message. The same text said twice is two objects."""

    text: str


class Notices:
    """The toast and the banners."""

    def __init__(self) -> None:
        self.toast: Toast | None = None
        self.banners: dict[str, str] = {}
        self.changes = Changes()

    def notify(self, text: str) -> None:
        """Say something for a few seconds."""
        self.toast = Toast(text)
        self.changes.announce()

    def offer_update(self) -> None:
        """Something has come from a later release."""
        if OUTDATED not in self.banners:
            self.warn(OUTDATED, say("There is a newer release of Empty Squares."))

    def warn(self, key: str, text: str) -> None:
        """Keep one banner for each key. An empty text takes it down."""
        if text != self.banners.get(key, ""):
            self.banners = {k: v for k, v in {**self.banners, key: text}.items() if v}
            self.changes.announce()
