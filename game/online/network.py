"""What online play needs from its surroundings: sockets, cryptography and time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class Event(NamedTuple):
    """A signed Nostr event."""

    id: str
    json: str


class Keys(Protocol):
    """The keys of one game. Both players hold the same ones."""

    author: str  # the public key, by which a relay files the game's events

    def seal(self, kind: int, address: str, created_at: int, text: str) -> Event:
        """Encrypt a text with NIP-44, and sign it."""

    def open(self, content: str) -> str:
        """The text in an event's content. It is empty unless these keys sealed it."""


class Socket(Protocol):
    """A WebSocket."""

    def send(self, text: str) -> None:
        """Send a frame."""

    def close(self) -> None:
        """Close it. It makes no more calls."""


class Timer(Protocol):
    """A call that is yet to be made."""

    def cancel(self) -> None:
        """Do not make it."""


class Network(Protocol):
    """The browser, or a simulation."""

    relays: Sequence[str]

    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        heard: Callable[[str], None],
        closed: Callable[[], None],
    ) -> Socket:
        """Begin to open a socket. The three calls come later, never at once."""

    def keys(self, seed: str) -> Keys:
        """The keys that a secret text stands for."""

    def now(self) -> float:
        """Seconds since 1970, by this device's clock."""

    def later(self, seconds: float, call: Callable[[], object]) -> Timer:
        """Make a call after a while."""
