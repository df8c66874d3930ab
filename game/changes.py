"""How one part tells others that it has changed, without knowing who they are."""

from collections.abc import Callable


class Changes:
    """The listeners to one thing."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def listen(self, listener: Callable[[], object]) -> None:
        """Call this after every change."""
        self._listeners.append(listener)

    def forget(self, listener: Callable[[], object]) -> None:
        self._listeners.remove(listener)

    def announce(self) -> None:
        """Tell the listeners, in the order that they came."""
        for listener in tuple(self._listeners):
            listener()
