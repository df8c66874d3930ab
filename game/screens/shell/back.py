"""Makes the browser's Back close what is open, and leave the site only when nothing is."""

from typing import Protocol


class History(Protocol):
    """The browser's history. Each of the page's entries is marked with its depth."""

    def push(self, depth: int) -> None: ...
    def mark(self, depth: int) -> None: ...
    def back(self, steps: int) -> None: ...


class Layers(Protocol):
    """What lies over the game: another screen, dialogs, and the pages that those have turned."""

    def layers(self) -> int: ...
    def close_layer(self) -> None: ...


class Back:
    """Keeps an entry in the history for each open layer.

    A layer that closes by itself leaves its entry to be used again. Going back to drop it would
    race with whatever the player does next.
    """

    def __init__(self, history: History, depth: int, page: Layers) -> None:
        self._history, self._depth, self._page = history, depth, page
        history.mark(depth)

    def keep_up(self) -> None:
        """A layer may have opened."""
        while self._depth < self._page.layers():
            self._depth += 1
            self._history.push(self._depth)

    def arrived(self, depth: int | None) -> None:
        """The browser moved to an entry. One without a depth is new: a link was followed."""
        if depth is None:
            self._depth += 1
            self._history.mark(self._depth)
            return
        backwards, self._depth = depth < self._depth, depth
        if backwards and not self._page.layers():
            self._history.back(depth + 1)
        elif backwards:
            self._page.close_layer()
            for _ in range(self._page.layers() - depth):  # several steps at once
                self._page.close_layer()
