"""Relays and a network in memory, on virtual time. A seed decides all that goes wrong."""

import heapq
import json
import random
import zlib
from collections import defaultdict
from itertools import count

from game.online.keys import KEPT

EPOCH = 1_800_000_000
REFUSALS = {
    "blocked": "blocked: not on the list",
    "restricted": "restricted: members only",
    "pow": "pow: difficulty 28 is needed",
    "auth-required": "auth-required: log in first",
    "error": "error: the disk is full",
}


class Timer:
    def __init__(self, call):
        self.call = call

    def cancel(self):
        self.call = None


class Time:
    """A clock with timers, far quicker than an event loop."""

    def __init__(self):
        self.now, self._due, self._order = 0.0, [], count()

    def time(self):
        return self.now

    def call_later(self, seconds, call):
        heapq.heappush(self._due, (self.now + seconds, next(self._order), timer := Timer(call)))
        return timer

    def run(self, seconds):
        end = self.now + seconds
        while self._due and self._due[0][0] <= end:
            self.now, _, timer = heapq.heappop(self._due)
            if timer.call:
                timer.call()
        self.now = end


def _sum(*parts):
    return f"{zlib.crc32(repr(parts).encode(errors='replace')):08x}"


def _signature(event):
    return _sum(*map(event.get, ("pubkey", "kind", "tags", "created_at", "content")))


class PlainKey:
    """Hides nothing, but as the real one does, it shows what was changed or is another's."""

    def __init__(self, seed):
        self._seed, self.public = seed, _sum(seed) * 8

    def sign(self, text):
        event = json.loads(text) | {"pubkey": self.public}
        return json.dumps(event | {"id": _signature(event)})

    def encrypt(self, text):
        return _sum(self._seed, text) + text

    def decrypt(self, content):
        return content[8:] if content[:8] == _sum(self._seed, content[8:]) else ""

    def shared_with(self, public):
        return _sum(sorted([self.public, public])) * 8


class MemoryRelay:
    """Its `habit` is "sound", "dead", "silent", "slow", "forgetful" or one of `REFUSALS`.

    As real ones do, it replays passing events, takes 10 values in a filter and 4,096 characters
    of content, and answers no subscription whose name it has had.
    """

    def __init__(self, time):
        self.habit, self.kept, self.sockets, self.seen = "sound", {}, [], []
        self.time_limit = self.rate_limit = None  # seconds either way; events a minute
        self._time, self.tries = time, defaultdict(list)  # by network address, refused ones too

    def restart(self):
        self.kept = {}
        for socket in list(self.sockets):
            socket.cut()

    def take(self, socket, text):
        match None if self.habit == "silent" else json.loads(text):
            case ["REQ", name, *filters] if name not in socket.names:
                socket.names.add(name)
                if any(len(f.get("#t") or f["authors"]) > 10 for f in filters):
                    socket.deliver(json.dumps(["CLOSED", name, "invalid: too many values"]))
                    return
                socket.wanted[name] = {one for f in filters for one in f.get("#t") or f["authors"]}
                found = [
                    event for event in self.kept.values() if _is_in(event, socket.wanted[name])
                ]
                found.sort(key=lambda event: -event["created_at"])
                frames = [["EVENT", name, event] for event in found[: filters[0].get("limit")]]
                socket.deliver(*map(json.dumps, [*frames, ["EOSE", name]]))
            case ["CLOSE", name]:
                socket.wanted.pop(name, None)
            case ["EVENT", event]:
                refusal = self._refusal(socket.address, event)
                socket.deliver(json.dumps(["OK", event["id"], not refusal, refusal]))
                if not refusal and self.habit != "forgetful":
                    self.publish(event)

    def is_limiting(self, address):
        recent = [at for at in self.tries[address] if at > self._time.time() - 60]
        return bool(self.rate_limit) and len(recent) >= self.rate_limit

    def _refusal(self, address, event):
        limiting, now = self.is_limiting(address), self._time.time()
        self.tries[address].append(now)
        if limiting:
            return "rate-limited: you are noting too much"
        if self.time_limit and abs(event["created_at"] - EPOCH - now) > self.time_limit:
            return "invalid: created_at too late"
        return "invalid: too long" if len(event["content"]) > 3000 else REFUSALS.get(self.habit, "")

    def publish(self, event):
        place = event["pubkey"], event["tags"][0][1]
        old = self.kept.get(place) if event["kind"] == KEPT else None
        if old and (-old["created_at"], old["id"]) <= (-event["created_at"], event["id"]):
            return
        self.kept[place] = event
        self.seen.append(event)
        for socket in self.sockets:
            for name in [name for name, wanted in socket.wanted.items() if _is_in(event, wanted)]:
                socket.deliver(json.dumps(["EVENT", name, event]))

    def inject(self, text):
        """Send a frame, in which NAME stands for the subscription."""
        for socket in self.sockets:
            socket.deliver(text.replace("NAME", next(iter(socket.wanted), "")))


def _is_in(event, wanted):
    return event["pubkey"] in wanted or event["tags"][-1][1] in wanted


class World:
    """While it is `rough`, frames are dropped, repeated, delayed and so reordered."""

    def __init__(self, relays=1, seed=0, time=None):
        self.time, self.dice, self.rough = time or Time(), random.Random(seed), False
        self.relays = {f"ws://relay-{number}": MemoryRelay(self.time) for number in range(relays)}
        self.site_tells_time = True

    def carry(self, relay, call):
        delay = 3 if relay.habit == "slow" else 0.01
        if not self.rough:
            self.time.call_later(delay, call)
        elif (luck := self.dice.random()) > 0.04:
            for _ in range(1 + (luck > 0.95)):
                self.time.call_later(delay + 3 * self.dice.random() ** 6, call)


class Socket:
    def __init__(self, network, relay, opened, heard, closed):
        self._network, self._relay, self._heard, self._closed = network, relay, heard, closed
        self.address, self.names, self.wanted, self._live = network.address, set(), {}, True

        def arrive():
            if relay.habit == "dead" or network.offline:
                self.cut()
            elif self._live and relay.habit != "silent":
                relay.sockets.append(self)
                opened()

        network.later(0.01, arrive)

    def send(self, text):
        self._network.sent.append(text)
        if not self._network.offline:
            self._network.world.carry(self._relay, lambda: self._relay.take(self, text))

    def deliver(self, *texts):
        def arrive():
            for text in texts:
                if self._live and not (self._network.offline or self._network.killed):
                    self._heard(text)

        self._network.world.carry(self._relay, arrive)

    def close(self):
        self._live = False
        if self in self._relay.sockets:
            self._relay.sockets.remove(self)

    def cut(self):
        if self._live:
            self.close()
            if not self._network.killed:
                self._closed()


class MemoryNetwork:
    """One page's view of the world. While it is `offline`, its sockets fall silent."""

    key = PlainKey

    def __init__(self, world, skew=0, address=None):
        self.world, self.relays, self.skew = world, list(world.relays), skew
        self.offline = self.killed = False
        self.sent, self.sockets, self.address = [], [], address or self
        self.chance = world.dice.random

    @property
    def events(self):
        return [json.loads(text)[1] for text in self.sent if text.startswith('["EVENT"')]

    def connect(self, url, *calls):
        self.sockets.append(Socket(self, self.world.relays[url], *calls))
        return self.sockets[-1]

    def verified(self, text):
        return (event := json.loads(text))["id"] == _signature(event)

    def now(self):
        return EPOCH + self.skew + self.world.time.time()

    def site_time(self, told):
        tells = self.world.site_tells_time and not self.offline
        self.later(0.05, lambda: told(self.now() - self.skew if tells else None))

    def later(self, seconds, call):
        return self.world.time.call_later(seconds, lambda: self.killed or call())

    def kill(self):
        self.killed = True
        for socket in self.sockets:
            socket.close()
