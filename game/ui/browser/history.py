"""The browser's history, for `Back`."""

from pyscript import window


class BrowserHistory:
    """An entry's state is its depth."""

    @property
    def depth(self) -> int | None:
        state = window.history.state
        return state if isinstance(state, int) else None

    def push(self, depth: int) -> None:
        window.history.pushState(depth, "")

    def mark(self, depth: int) -> None:
        window.history.replaceState(depth, "")

    def back(self, steps: int) -> None:
        window.history.go(-steps)
