"""The connection to one relay, as NIP-01 describes it. Nothing that it sends is trusted."""

import json
import re
from asyncio import Handle
from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from game.online.keys import KEPT, PASSING, Event, Keys, Place
from game.online.manners import Manners, is_ban
from game.online.network import Alarm, Network, Socket

_MAX_FRAME = 100_000  # characters
_PATIENCE = 8  # seconds to wait for a reply, and twice as long after a failure, for a slow line
_FIRST_RETRY, _LONGEST_RETRY, _BANNED_RETRY = 0.5, 25, 900
_UNHURRIED_RETRY = 300  # while the page is hidden and has nothing to send
_TOPICS_A_FILTER = 10
_ALREADY_THERE = re.compile("duplicate|replaced")


class Correspondent(Protocol):
    """A game, as the relays see it."""

    keys: Keys

    @property
    def urgency(self) -> int:
        """Higher goes first. With 0, nobody is waiting."""

    @property
    def attended(self) -> bool:
        """Whether both players seem to be there, so that a message need not last."""

    @property
    def unanswered(self) -> bool:
        """Whether the other seat may lack a move."""

    def heard(self, event: Event, *, live: bool) -> None:
        """An event is on a relay. It is ``live`` if the relay got it just now."""

    def due(self, held: Mapping[Place, Event]) -> Iterable[Place]:
        """Where a relay that holds these lacks something, the most important first."""

    def sealed(self, place: Place, after: int) -> Event:
        """What belongs in a place, stamped to replace an event of that time."""


class Post(Protocol):
    """The mailbox, as a relay's connection sees it."""

    network: Network
    games: dict[str, Correspondent]  # by topic

    @property
    def hurried(self) -> bool:
        """Whether someone is waiting for the relays."""

    def changed(self) -> None:
        """A relay has been read, has failed, or has begun or ceased to refuse."""

    def replied(self, relay: "Relay", refusal: str) -> None:
        """A relay has taken an event, or has said why not."""

    def flush_soon(self) -> None:
        """Send what is due."""


class Relay:
    """Knows what a relay holds, sends what it is given, and connects again after any failure."""

    def __init__(self, url: str, post: Post) -> None:
        self._url, self._post, self._network = url, post, post.network
        self.manners = Manners(post.network, post.flush_soon)
        self.held: dict[str, dict[Place, Event]] = {}  # for each topic that has been read
        self.sending: dict[str, tuple[str, Event]] = {}  # by id, with its topic
        self.failed = False  # and has not been read since
        self.forgets = False  # it has lost an event that it took
        self._took: set[tuple[str, Place]] = set()  # since it was last read
        self._socket: Socket | None = None
        self._open = False
        self._reads, self._reading, self._listening = 0, "", ""  # the last two are subscriptions
        self._fresh: dict[str, dict[Place, Event]] = {}  # what a read has found so far
        self._deadlines: dict[str, Handle] = {}  # one for each awaited reply
        self._retry = Alarm(post.network, self.refresh)
        self._failures = 0

    def refresh(self) -> None:
        """Connect if need be, and read all that the relay holds."""
        self._retry.set(None)
        if self._socket is None:
            self._socket = self._network.connect(self._url, self._opened, self._heard, self.drop)
            self._await("open")
        elif self._open:
            self._read()

    def look(self) -> None:
        """Read again, if connected. A socket can be dead for hours without saying so."""
        if self._open and not self._reading:
            self._failures = 0
            self._read()

    def _read(self) -> None:
        self._unsubscribe(self._reading)
        self._reads += 1  # some relays do not answer a name that they have had before
        self._reading, topics = f"games{self._reads}", list(self._post.games)
        self._fresh = {topic: {} for topic in topics}
        untagged = [topic for topic in topics if self._post.games[topic].keys.of_first_release]
        filters = [
            {"kinds": [KEPT, PASSING], field: values[start : start + _TOPICS_A_FILTER]}
            for field, values in (("#t", topics), ("authors", untagged))
            for start in range(0, len(values), _TOPICS_A_FILTER)
        ]
        self._say(json.dumps(["REQ", self._reading, *filters]))
        self._await("read")

    def _unsubscribe(self, name: str) -> None:
        if name:
            self._say(json.dumps(["CLOSE", name]))

    def send(self, topic: str, event: Event) -> None:
        self.sending[event.id] = topic, event
        self._say(f'["EVENT",{event.json}]')
        self._await(event.id)

    def _say(self, text: str) -> None:
        if self._socket:
            self._socket.send(text)

    def close(self) -> None:
        """Hang up, and try no more."""
        for timer in self._deadlines.values():
            timer.cancel()
        self._retry.set(None)
        if self._socket:
            self._socket.close()
        self._socket, self._open = None, False
        self.held, self.sending, self._fresh, self._deadlines, self._took = {}, {}, {}, {}, set()
        self._reading = self._listening = ""

    def drop(self, reason: str = "") -> None:
        """Give the connection up for lost, and make a new one later."""
        self.close()
        longest = _LONGEST_RETRY if self._post.hurried else _UNHURRIED_RETRY
        wait = _BANNED_RETRY if is_ban(reason) else min(_FIRST_RETRY * 2**self._failures, longest)
        self._retry.set(wait)
        self._failures, self.failed = min(self._failures + 1, 10), True
        self._post.changed()

    def _await(self, reply: str) -> None:
        if reply not in self._deadlines:
            patience = 2 * _PATIENCE if self._failures else _PATIENCE
            self._deadlines[reply] = self._network.later(patience, self.drop)

    def _opened(self) -> None:
        self._open = True
        self._deadlines.pop("open").cancel()
        self.refresh()

    def _heard(self, text: str) -> None:
        try:
            frame = json.loads(text) if len(text) <= _MAX_FRAME else None
        except (ValueError, RecursionError):
            return
        match frame:
            case ["EVENT", name, {"pubkey": str(author), "tags": list(tags)} as fields]:
                for topic in list(self._post.games):
                    if topic == author or ["t", topic] in tags:
                        self._take(topic, fields, live=name == self._listening)
            case ["EOSE", self._reading] if self._reading:
                self._has_read()
            case ["OK", "", False, *why] if self.sending:  # nostr-relay names none that it refuses
                self._replied(next(iter(self.sending)), _reason(why))
            case ["OK", str(sent), accepted, *why] if sent in self.sending:
                self._replied(sent, "" if accepted is True else _reason(why))
            case ["CLOSED", name, *why] if name in (self._reading, self._listening):
                self.drop(_reason(why))

    def _take(self, topic: str, fields: dict[str, Any], *, live: bool) -> None:
        game = self._post.games[topic]
        if event := game.keys.open(fields):
            self._note(topic, event, mine=event.id in self.sending)
            game.heard(event, live=live)

    def _note(self, topic: str, event: Event, *, mine: bool) -> None:
        """Of two events with one stamp a relay may keep either, so ours is not counted on."""
        for held in (self.held.get(topic), self._fresh.get(topic)):
            if held is not None and held.get(event.place) != event:
                old = held.get(event.place)
                if old is None or event.created_at >= old.created_at + mine:
                    held[event.place] = event
                    self._post.flush_soon()

    def _has_read(self) -> None:
        self._deadlines.pop("read").cancel()
        self._unsubscribe(self._listening)
        self._listening, self._reading, fresh, self._fresh = self._reading, "", self._fresh, {}
        if kept := [place in fresh[topic] for topic, place in self._took if topic in fresh]:
            self.forgets = not all(kept)
        self.held, self.failed, self._took = fresh, False, set()
        self._post.changed()

    def _replied(self, sent: str, refusal: str) -> None:
        self._deadlines.pop(sent).cancel()
        topic, event = self.sending.pop(sent)
        refusal = "" if _ALREADY_THERE.match(refusal) else refusal
        if not refusal and (game := self._post.games.get(topic)):
            self._note(topic, event, mine=True)
            if json.loads(event.json)["kind"] == KEPT:
                self._took.add((topic, event.place))
            game.heard(event, live=False)
        if self.manners.replied((topic, event.place), refusal):
            self._post.changed()
        self._post.replied(self, refusal)


def _reason(rest: list[object]) -> str:
    return (rest and str(rest[0])) or "error"
