"""Every relay of the site, as one mailbox for all the games that this page follows."""

from collections.abc import Callable
from functools import partial

from game.changes import Changes
from game.online.keys import Event, Place
from game.online.manners import Pause, is_limit
from game.online.network import Alarm, Network
from game.online.relay import Correspondent, Relay

_LOOK = 30  # seconds between reads, while the page is seen
_LOOKS_TO_INSIST = 6
_THRIFT = 1800  # seconds for which a rate limit is remembered
_READ_BACK = 5  # seconds after which a relay that alone has a message must show it
_CLOCK_SLACK = 30


class Mailbox:
    """Reads every relay, and writes to each what it lacks. It is connected while it has a game.

    While both players are there a message goes to only two relays. Once a relay has limited its
    rate the mailbox is `thrifty`, and one is enough. It also goes to the one that the other seat
    last wrote to and so surely reaches, but when thrifty only every few minutes.
    """

    def __init__(self, network: Network) -> None:
        self.network, self.changes = network, Changes()
        self.games: dict[str, Correspondent] = {}
        self._relays = [Relay(url, self) for url in network.relays]
        # One wait for all relays, or a class would trip them all. A long one means it has.
        self._pace = Pause(network, self.flush_soon, first=10, longest=100)
        self._flushing, self._thrift = Alarm(network, self._flush), Alarm(network)
        self._visible, self._asking_time = True, False
        self._offset = 0.0  # from the device's clock to the site's
        network.later(_LOOK, partial(self._look, 1))

    def now(self) -> float:
        """Seconds since 1970, as well as they are known."""
        return self.network.now() + self._offset

    def reach(self, topic: str) -> int:
        """How many relays have told what they hold of a game."""
        return sum(topic in relay.held for relay in self._relays)

    @property
    def out_of_reach(self) -> bool:
        """Whether every relay has failed. At first none has, and none is in `reach`."""
        return all(relay.failed for relay in self._relays)

    @property
    def thrifty(self) -> bool:
        """Whether events are scarce."""
        return self._thrift.due is not None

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
            reason = limit.reason if limit.due else relay.manners.refusal((topic, place))
            if not (reason and place in game.due(relay.held.get(topic, {}))):
                return []
            reasons.append(reason)
        return reasons

    def add(self, game: Correspondent) -> None:
        self.games[game.keys.topic] = game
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
        self.network.later(_LOOK, partial(self._look, count + 1))
        self._flush(insist=count % _LOOKS_TO_INSIST == 0)
        for relay in self._relays if self.hurried else ():
            relay.look()

    def changed(self) -> None:
        self.changes.announce()
        self.flush_soon()

    def replied(self, relay: Relay, refusal: str) -> None:
        if is_limit(refusal):
            if any(other.held and not other.manners.limit.reason for other in self._relays):
                self._pace.count = 0  # so that each has been tried within a minute
            self._pace.begin()
            self._thrift.set(_THRIFT)
            self.changed()
        elif refusal and not self._asking_time:
            self._asking_time = True
            self.network.site_time(self._set_time)
        elif not refusal:
            self._pace.count = 0
            if self.thrifty and not relay.forgets:
                self.network.later(_READ_BACK, relay.look)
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
        if not self._flushing.due:
            self._flushing.set(0)

    def _flush(self, *, insist: bool = False) -> None:
        for topic, game in sorted(self.games.items(), key=lambda item: -item[1].urgency):
            # Reading comes first, or another device's move could go.
            read = [relay for relay in self._relays if topic in relay.held]
            due = {relay: list(game.due(relay.held[topic])) for relay in read}
            for place in dict.fromkeys(place for places in due.values() for place in places):
                lacking = [r for r in read if place in due[r] and not _is_sending(r, topic, place)]
                self._spread(game, place, lacking, insist=insist and game.unanswered)

    def _spread(
        self, game: Correspondent, place: Place, lacking: list[Relay], *, insist: bool
    ) -> None:
        topic, own = game.keys.topic, place[0] == game.keys.author
        wanted = own if self.thrifty else 2 if game.attended else len(self._relays)
        holders = [r for r in self._relays if topic in r.held and not (r in lacking or r.forgets)]
        for relay in self._ranked(game, lacking):
            awaited, manners = own and game.urgency, relay.manners
            free = manners.allow((topic, place)) and (awaited or not manners.spacing.due)
            surer = all(_last_word(game, relay) > _last_word(game, other) for other in holders)
            if free and (len(holders) < wanted or (surer and own and (insist or not self.thrifty))):
                old = relay.held[topic].get(place)
                relay.send(topic, game.sealed(place, old.created_at if old else 0))
                holders += [] if relay.forgets else [relay]
                if not awaited:
                    manners.spacing.begin()

    def _ranked(self, game: Correspondent, relays: list[Relay]) -> list[Relay]:
        """Those that may be tried, the likeliest to reach the other seat first."""

        def rank(relay: Relay) -> tuple[bool, int, int, float]:
            theirs = 0 if self.thrifty else _last_word(game, relay)
            return relay.forgets, relay.manners.limit.count, -theirs, self.network.chance()

        return [] if self._pace.due else sorted(relays, key=rank)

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
            for relay in self._ranked(game, allowed)[:1]:
                relay.send(topic, event)


def _last_word(game: Correspondent, relay: Relay) -> int:
    """The stamp of the latest that someone else has written there."""
    events = relay.held.get(game.keys.topic, {}).values()
    return max((e.envelope.stamp for e in events if e.author != game.keys.author), default=0)


def _is_sending(relay: Relay, topic: str, place: Place) -> bool:
    return any((topic, place) == (of, event.place) for of, event in relay.sending.values())
