"""Makes the browser's Back close what is open, and leave the site only when nothing is."""

from typing import Protocol


class History(Protocol):
    """The browser's history. The state of each of the page's entries is its depth."""

    @property
    def state(self) -> object: ...
    def pushState(self, state: int, unused: str, /) -> None: ...  # noqa: N802
    def replaceState(self, state: int, unused: str, /) -> None: ...  # noqa: N802
    def go(self, steps: int, /) -> None: ...


class Layers(Protocol):
    """What lies over the game: another screen, dialogs, and the pages that those have turned."""

    def layers(self) -> int: ...
    def close_layer(self) -> None: ...


class Back:
    """Keeps an entry in the history for each open layer.

    A layer that closes by itself leaves its entry to be used again. Going back to drop it would
    race with whatever the player does next.
    """

    def __init__(self, history: History, page: Layers) -> None:
        self._history, self._page = history, page
        self._depth = history.state if isinstance(history.state, int) else 0
        history.replaceState(self._depth, "")

    def keep_up(self) -> None:
        """A layer may have opened."""
        while self._depth < self._page.layers():
            self._depth += 1
            self._history.pushState(self._depth, "")

    def arrived(self) -> None:
        """The browser moved to an entry. One without a depth is new: a link was followed."""
        if not isinstance(depth := self._history.state, int):
            self._depth += 1
            self._history.replaceState(self._depth, "")
            return
        backwards, self._depth = depth < self._depth, depth
        if backwards and not self._page.layers():
            self._history.go(-depth - 1)
        elif backwards:
            self._page.close_layer()
            for _ in range(self._page.layers() - depth):  # several steps at once
                self._page.close_layer()
