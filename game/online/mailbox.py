"""Every relay of the site, as one mailbox for all the games that this page follows."""

from collections.abc import Callable
from functools import partial

from game.changes import Changes
from game.online.keys import Event, Place
from game.online.manners import Pause, is_limit
from game.online.network import Network, Timer
from game.online.relay import Correspondent, Relay

_LOOK = 30  # seconds between short reads, while the page is seen
_LOOKS_A_READING = 6
_THRIFT = 1800  # seconds for which a rate limit is remembered
_READ_BACK = 5  # seconds after which a relay that alone has a message must show it
_CLOCK_SLACK = 30


class Mailbox:
    """Reads every relay, and writes to each what it lacks. It is connected while it has a game.

    Once a relay has limited its rate it is `thrifty`: one relay is then enough for a message.
    """

    def __init__(self, network: Network) -> None:
        self.network, self.changes = network, Changes()
        self.games: dict[str, Correspondent] = {}
        self._relays = [Relay(url, self) for url in network.relays]
        # One wait for all relays that limit. A long one means that others share this address.
        self._pace = Pause(network, self.flush_soon, first=5, longest=160)
        self._flushing: Timer | None = None
        self._looking: Timer | None = None
        self._thrift: Timer | None = None
        self._visible, self._asking_time = True, False
        self._offset = 0.0  # from the device's clock to the site's

    def now(self) -> float:
        """Seconds since 1970, as well as they are known."""
        return self.network.now() + self._offset

    def in_reach(self, topic: str) -> bool:
        """Whether some relay has told what it holds of a game."""
        return any(topic in relay.held for relay in self._relays)

    @property
    def out_of_reach(self) -> bool:
        """Whether every relay has failed. At first neither this nor `in_reach` is so."""
        return all(relay.failed for relay in self._relays)

    @property
    def thrifty(self) -> bool:
        """Whether events are scarce."""
        return self._thrift is not None

    @property
    def keeps(self) -> bool:
        """Whether some relay that is in reach keeps what it takes."""
        return any(relay.held and not relay.forgets for relay in self._relays)

    @property
    def hurried(self) -> bool:
        return self._visible or any(game.urgency for game in self.games.values())

    def refusals(self, game: Correspondent, place: Place) -> list[str]:
        """The relays' reasons, if each that answers has refused what belongs in a place."""
        topic, reasons = game.keys.topic, []
        for relay in (relay for relay in self._relays if not relay.failed):
            limit = relay.manners.limit
            reason = limit.reason if limit.running else relay.manners.refusal((topic, place))
            if not (reason and place in game.due(relay.held.get(topic, {}))):
                return []
            reasons.append(reason)
        return reasons

    def add(self, game: Correspondent) -> None:
        self.games[game.keys.topic] = game
        self._looking = self._looking or self.network.later(_LOOK, partial(self._look, 1))
        self.refresh()

    def remove(self, game: Correspondent) -> None:
        del self.games[game.keys.topic]
        for relay in self._relays:
            relay.held.pop(game.keys.topic, None)
            if not self.games:
                relay.close()

    def refresh(self) -> None:
        """Try every relay now, and read it again."""
        for relay in self._relays if self.games else ():
            relay.refresh()

    def lost(self) -> None:
        """The device is offline. A socket may take minutes to notice."""
        for relay in self._relays if self.games else ():
            relay.drop()

    def set_visible(self, visible: bool) -> None:
        """A page that is seen again may have slept, so it knows nothing until it has read."""
        returned, self._visible = visible and not self._visible, visible
        if returned:
            for relay in self._relays:
                relay.held, relay.failed = {}, False
                relay.manners.clock_changed()
            self.refresh()
            self.changed()

    def _look(self, count: int) -> None:
        self._looking = self.network.later(_LOOK, partial(self._look, count + 1))
        for relay in self._relays if self.hurried else ():
            to_check = bool(relay.took) and not (relay.forgets and self.keeps)
            relay.look(whole=to_check or count % _LOOKS_A_READING == 0)

    def changed(self) -> None:
        self.changes.announce()
        self.flush_soon()

    def replied(self, relay: Relay, refusal: str) -> None:
        if is_limit(refusal):
            self._pace.begin()
            if self._thrift:
                self._thrift.cancel()
            self._thrift = self.network.later(_THRIFT, partial(setattr, self, "_thrift", None))
            self.changed()
        elif refusal and not self._asking_time:
            self._asking_time = True
            self.network.site_time(self._set_time)
        elif not refusal and self.thrifty:
            self._pace.count = 0
            if not relay.forgets:
                self.network.later(_READ_BACK, partial(relay.look, whole=True))
        self.flush_soon()

    def _set_time(self, site: float | None) -> None:
        self._asking_time = False
        offset = 0 if site is None else site - self.network.now()
        if abs(offset - self._offset) > _CLOCK_SLACK:
            self._offset = offset
            for relay in self._relays:
                relay.manners.clock_changed()

    def flush_soon(self) -> None:
        """Signing takes some milliseconds, so it does not happen in a tap."""
        self._flushing = self._flushing or self.network.later(0, self._flush)

    def _flush(self) -> None:
        self._flushing = None
        for topic, game in sorted(self.games.items(), key=lambda item: -item[1].urgency):
            # Reading comes first, or another device's move could go.
            read = [relay for relay in self._relays if topic in relay.held]
            due = {relay: list(game.due(relay.held[topic])) for relay in read}
            for place in dict.fromkeys(place for places in due.values() for place in places):
                awaited = game.urgency and place[0] == game.keys.author
                lacking = [r for r in read if place in due[r] and not _is_sending(r, topic, place)]
                able = [
                    relay
                    for relay in lacking
                    if relay.manners.allow((topic, place))
                    and (awaited or not relay.manners.spacing.running)
                ]
                if self.thrifty:
                    safe = any(not relay.forgets for relay in read if relay not in lacking)
                    able = [] if safe or place[0] != game.keys.author else self._best(game, able)
                for relay in able:
                    old = relay.held[topic].get(place)
                    relay.send(topic, game.sealed(place, old.created_at if old else 0))
                    if not awaited:
                        relay.manners.spacing.begin()

    def _best(self, game: Correspondent, relays: list[Relay]) -> list[Relay]:
        """One of these, if any may be tried. The other seat surely reaches one that it wrote to."""

        def rank(relay: Relay) -> tuple[bool, bool, float]:
            authors = {author for author, _ in relay.held[game.keys.topic]} - {game.keys.author}
            return relay.forgets, not authors, self.network.chance()

        free = [r for r in relays if not (self._pace.running and r.manners.limit.reason)]
        return sorted(free, key=rank)[:1]

    def signal(self, game: Correspondent, own: Place, sign: Callable[[], Event]) -> None:
        """Send a sign of life to one relay, unless it could cost a move its turn."""
        topic = game.keys.topic
        willing = [
            relay
            for relay in self._relays
            if topic in relay.held and not (self.thrifty or relay.manners.refusal((topic, own)))
        ]
        if willing:
            event = sign()
            allowed = [relay for relay in willing if relay.manners.allow((topic, event.place))]
            for relay in self._best(game, allowed):
                relay.send(topic, event)


def _is_sending(relay: Relay, topic: str, place: Place) -> bool:
    return any((topic, place) == (of, event.place) for of, event in relay.sending.values())
