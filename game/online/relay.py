"""The connection to one relay, as NIP-01 describes it. Nothing that it sends is trusted."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, Protocol

from game.online.envelope import Envelope
from game.online.network import Event, Keys, Network, Socket, Timer

KEPT = 34817  # an addressable kind: a relay keeps the latest for each address
PASSING = 24817  # an ephemeral kind: a relay hands it on, and keeps nothing

_SUBSCRIPTION = "games"
_MAX_FRAME = 100_000  # characters
_PATIENCE = 8  # seconds to wait for a reply. Each failure adds as much, for a slow line
_FIRST_RETRY = 0.5
_STEADY = 30  # seconds without a failure, after which the earlier ones are forgotten


class Correspondent(Protocol):
    """A game, as a relay's connection sees it."""

    keys: Keys

    def heard(self, envelope: Envelope) -> None:
        """An envelope of this game is on a relay: it came from there, or was accepted there."""

    def due(self, held: Mapping[str, int]) -> Iterable[Envelope]:
        """What to send to a relay that holds envelopes with these stamps, by address."""

    def sealed(self, envelope: Envelope) -> Event:
        """An envelope as an event."""

    def greeting(self) -> Event | None:
        """What to send when a relay has come into reach."""


class Relay:
    """Reads what a relay holds, sends what it lacks, and tries again after any failure."""

    def __init__(
        self,
        url: str,
        network: Network,
        games: Mapping[str, Correspondent],
        changed: Callable[[], None],
    ) -> None:
        """``games`` are by author. ``changed`` hears of each change of `state`."""
        self._url, self._network, self._games, self._changed = url, network, games, changed
        self.state: Literal["connecting", "in reach", "out of reach"] = "connecting"
        self.longest_wait = 30  # seconds between tries
        self._socket: Socket | None = None
        self._open = self._read = self._refusing = False
        self._held: dict[str, dict[str, int]] = {}
        self._awaited: dict[str, tuple[Correspondent, Envelope] | None] = {}  # by event id
        self._deadline: Timer | None = None
        self._retry: Timer | None = None
        self._failures, self._sound_since = 0, float("inf")

    def refresh(self) -> None:
        """Connect if need be, and read again all that the relay holds."""
        if self._retry:
            self._retry.cancel()
            self._retry = None
        if self._socket is None:
            self._socket = self._network.connect(self._url, self._opened, self._heard, self.drop)
            self._await("open")
        elif self._open:
            self._read, self._held = False, {author: {} for author in self._games}
            wanted = {"kinds": [KEPT, PASSING], "authors": list(self._games)}
            self._socket.send(json.dumps(["REQ", _SUBSCRIPTION, wanted]))
            self._await(_SUBSCRIPTION)

    def flush(self) -> None:
        """Send what the relay lacks. Reading comes first, or another device's move could go."""
        for author, held in self._held.items() if self._read else ():
            if game := self._games.get(author):
                for envelope in game.due(held):
                    held[envelope.address] = envelope.stamp
                    self.send(game.sealed(envelope), (game, envelope))

    def send(self, event: Event, what: tuple[Correspondent, Envelope] | None = None) -> None:
        """Send an event, if the relay is there."""
        if self._socket and self._open:
            self._socket.send(f'["EVENT",{event.json}]')
            self._await(event.id, what)

    def close(self) -> None:
        """Hang up, and try no more."""
        for timer in filter(None, (self._deadline, self._retry)):
            timer.cancel()
        if self._socket:
            self._socket.close()
        self._socket = self._deadline = self._retry = None
        self._open = self._read = False
        self._awaited.clear()

    def drop(self) -> None:
        """Give the connection up for lost, and make a new one later."""
        self.close()
        self._retry_later()
        self._become("out of reach")

    def _retry_later(self) -> None:
        if self._network.now() - self._sound_since > _STEADY:
            self._failures = 0
        if self._retry is None:
            wait = min(_FIRST_RETRY * 2**self._failures, self.longest_wait)
            self._retry = self._network.later(wait, self.refresh)
            self._failures = min(self._failures + 1, 10)
        self._sound_since = float("inf")

    def _become(self, state: Literal["in reach", "out of reach"]) -> None:
        if state == "in reach":
            self._sound_since = min(self._sound_since, self._network.now())
        if state != self.state:
            self.state = state
            self._changed()

    def _await(self, reply: str, what: tuple[Correspondent, Envelope] | None = None) -> None:
        self._awaited[reply] = what
        if self._deadline is None:
            self._deadline = self._network.later(_PATIENCE * (1 + self._failures), self.drop)

    def _answered(self, reply: str) -> tuple[Correspondent, Envelope] | None:
        what = self._awaited.pop(reply)
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
        if self._awaited:
            self._await(*next(iter(self._awaited.items())))
        return what

    def _opened(self) -> None:
        self._open = True
        self._answered("open")
        self.refresh()
        for game in self._games.values():
            if event := game.greeting():
                self.send(event)

    def _heard(self, text: str) -> None:
        try:
            frame = json.loads(text) if len(text) <= _MAX_FRAME else None
        except (ValueError, RecursionError):
            return
        match frame:
            case ["EVENT", _, {"pubkey": str(author), "content": str(content)}]:
                self._take(author, content)
            case ["EOSE", *_] if _SUBSCRIPTION in self._awaited:
                self._answered(_SUBSCRIPTION)
                self._read = True
                self.flush()
                self._refusing &= any(self._awaited.values())
                if not self._refusing:
                    self._become("in reach")
            case ["OK", str(event), accepted, *_] if event in self._awaited:
                if what := self._answered(event):
                    self._replied(*what, accepted=accepted is True)
            case ["CLOSED", *_]:
                self.drop()

    def _take(self, author: str, content: str) -> None:
        # The signature is for relays. NIP-44's own check shows that a player wrote the content.
        game, held = self._games.get(author), self._held.get(author)
        if game and held is not None and (envelope := Envelope.parse(game.keys.open(content))):
            held[envelope.address] = max(envelope.stamp, held.get(envelope.address, 0))
            game.heard(envelope)

    def _replied(self, game: Correspondent, envelope: Envelope, *, accepted: bool) -> None:
        again, self._refusing = self._refusing, not accepted
        if accepted:
            game.heard(envelope)
            self._become("in reach")
            return
        self._retry_later()
        if again:  # once may only mean that another tab sent the same envelope first
            self._become("out of reach")
