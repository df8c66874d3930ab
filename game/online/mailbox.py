"""Every relay of the site, as one mailbox for all the games that this page follows."""

from game.changes import Changes
from game.online.network import Event, Network, Timer
from game.online.relay import Correspondent, Relay

_LONGEST_WAIT = {True: 30, False: 300}  # seconds between tries, by whether the page is seen


class Mailbox:
    """Sends to every relay and reads them all. It is connected only while it has a game."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.changes = Changes()  # of `in_reach` and `out_of_reach`
        self._games: dict[str, Correspondent] = {}
        self._relays = [
            Relay(url, network, self._games, self.changes.announce) for url in network.relays
        ]
        self._flushing: Timer | None = None

    @property
    def in_reach(self) -> bool:
        """Whether some relay has been read, and takes what it is sent."""
        return any(relay.state == "in reach" for relay in self._relays)

    @property
    def out_of_reach(self) -> bool:
        """Whether every relay has failed. At first neither this nor `in_reach` is so."""
        return all(relay.state == "out of reach" for relay in self._relays)

    def add(self, game: Correspondent) -> None:
        self._games[game.keys.author] = game
        self.refresh()

    def remove(self, game: Correspondent) -> None:
        del self._games[game.keys.author]
        for relay in () if self._games else self._relays:
            relay.close()

    def refresh(self) -> None:
        """Try every relay now, and read it again."""
        for relay in self._relays if self._games else ():
            relay.refresh()

    def lost(self) -> None:
        """The device is offline. A socket may take minutes to notice."""
        for relay in self._relays if self._games else ():
            relay.drop()

    def set_visible(self, visible: bool) -> None:
        """A page that is seen again may have slept, and its sockets may be dead."""
        for relay in self._relays:
            relay.longest_wait = _LONGEST_WAIT[visible]
        if visible:
            self.refresh()

    def flush_soon(self) -> None:
        """Send what is due. Signing takes some milliseconds, so it does not happen in a tap."""
        self._flushing = self._flushing or self.network.later(0, self._flush)

    def _flush(self) -> None:
        self._flushing = None
        for relay in self._relays:
            relay.flush()

    def broadcast(self, event: Event) -> None:
        """Send something that need not arrive."""
        for relay in self._relays:
            relay.send(event)
