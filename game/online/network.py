"""What online play needs from its surroundings: sockets, cryptography and time."""

from asyncio import Handle
from collections.abc import Callable, Sequence
from typing import Protocol


class Key(Protocol):
    """A Nostr key."""

    public: str

    def sign(self, event: str) -> str:
        """An event in JSON, with this key's ``pubkey``, its ``id`` and its ``sig`` added."""

    def encrypt(self, text: str) -> str:
        """With NIP-44, from this key to itself."""

    def decrypt(self, content: str) -> str:
        """It is empty unless this key encrypted it."""

    def shared_with(self, public: str) -> str:
        """A number in hexadecimal that only this key and that one can work out."""


class Socket(Protocol):
    """A WebSocket."""

    def send(self, text: str) -> None:
        """Send a frame."""

    def close(self) -> None:
        """Close it. It makes no more calls."""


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

    def key(self, seed: str) -> Key:
        """The key that a secret text stands for."""

    def verified(self, event: str) -> bool:
        """Whether an event in JSON has the right id and signature."""

    def chance(self) -> float:
        """A random number from 0 to 1."""

    def site_time(self, told: Callable[[float | None], None]) -> None:
        """Ask the site's server for the time. The answer comes later, and is None if it fails."""

    def now(self) -> float:
        """Seconds since 1970, by this device's clock."""

    def later(self, seconds: float, call: Callable[[], object]) -> Handle:
        """Make a call after a while."""


class Alarm:
    """Makes one call after a while, and can be set again."""

    def __init__(self, network: Network, call: Callable[[], object] = lambda: None) -> None:
        self._network, self._call = network, call
        self.due: Handle | None = None

    def set(self, seconds: float | None) -> None:
        """In place of any earlier setting. None turns it off."""
        if self.due:
            self.due.cancel()
        self.due = None if seconds is None else self._network.later(seconds, self.ring)

    def ring(self) -> None:
        """Make the call now."""
        self.set(None)
        self._call()
