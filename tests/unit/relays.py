"""Relays and a network in memory, on virtual time. A seed decides all that goes wrong."""

import heapq
import json
import random
import zlib
from itertools import count

from game.online.network import Event
from game.online.relay import KEPT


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


class PlainKeys:
    """Hides nothing. As NIP-44 does, it opens only what the same seed has sealed."""

    def __init__(self, seed):
        self._seed, self.author = seed, f"{zlib.crc32(seed.encode()):x}"

    def _check(self, text):
        return f"{zlib.crc32((self._seed + text).encode(errors='replace')):08x}"

    def seal(self, kind, address, created_at, text):
        content = (check := self._check(text)) + text
        event = {"id": check, "pubkey": self.author, "kind": kind, "tags": [["d", address]]}
        return Event(check, json.dumps(event | {"created_at": created_at, "content": content}))

    def open(self, content):
        return content[8:] if content[:8] == self._check(content[8:]) else ""


class MemoryRelay:
    """Its `habit` is "sound", "dead", "slow" or "refusing"."""

    def __init__(self):
        self.habit, self.kept, self.sockets, self.seen = "sound", {}, [], []

    def restart(self):
        self.kept = {}
        for socket in list(self.sockets):
            socket.cut()

    def take(self, socket, text):
        match json.loads(text):
            case ["REQ", name, wanted]:
                socket.authors = wanted["authors"]
                for event in self.kept.values():
                    if event["pubkey"] in socket.authors:
                        socket.deliver(json.dumps(["EVENT", name, event]))
                socket.deliver(json.dumps(["EOSE", name]))
            case ["EVENT", event]:
                accepted = self.habit != "refusing"
                socket.deliver(json.dumps(["OK", event["id"], accepted, ""]))
                if accepted:
                    self.publish(event)

    def publish(self, event):
        if event["kind"] == KEPT:
            place = event["pubkey"], event["tags"][0][1]
            old = self.kept.get(place)
            if old and (-old["created_at"], old["id"]) <= (-event["created_at"], event["id"]):
                return
            self.kept[place] = event
        self.seen.append(text := json.dumps(["EVENT", "games", event]))
        for socket in self.sockets:
            if event["pubkey"] in socket.authors:
                socket.deliver(text)

    def inject(self, text):
        for socket in self.sockets:
            socket.deliver(text)


class World:
    """While it is `rough`, frames are dropped, repeated, delayed and so reordered."""

    def __init__(self, relays=1, seed=0, time=None):
        self.time, self.dice, self.rough = time or Time(), random.Random(seed), False
        self.relays = {f"ws://relay-{number}": MemoryRelay() for number in range(relays)}

    def carry(self, relay, call):
        delay = 5 if relay.habit == "slow" else 0.01
        if not self.rough:
            self.time.call_later(delay, call)
        elif (luck := self.dice.random()) > 0.04:
            for _ in range(1 + (luck > 0.95)):
                self.time.call_later(delay + 3 * self.dice.random() ** 6, call)


class Socket:
    def __init__(self, network, relay, opened, heard, closed):
        self._network, self._relay, self._heard, self._closed = network, relay, heard, closed
        self.authors, self._live = (), True

        def arrive():
            if relay.habit == "dead" or network.offline:
                self.cut()
            elif self._live:
                relay.sockets.append(self)
                opened()

        network.later(0.01, arrive)

    def send(self, text):
        self._network.sent.append(text)
        if not self._network.offline:
            self._network.world.carry(self._relay, lambda: self._relay.take(self, text))

    def deliver(self, text):
        def arrive():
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

    def __init__(self, world, skew=0):
        self.world, self.relays, self._skew = world, list(world.relays), skew
        self.offline = self.killed = False
        self.sent, self.sockets = [], []

    def connect(self, url, *calls):
        self.sockets.append(Socket(self, self.world.relays[url], *calls))
        return self.sockets[-1]

    def keys(self, seed):
        return PlainKeys(seed)

    def now(self):
        return 1_800_000_000 + self._skew + self.world.time.time()

    def later(self, seconds, call):
        return self.world.time.call_later(seconds, lambda: self.killed or call())

    def kill(self):
        self.killed = True
        for socket in self.sockets:
            socket.close()
