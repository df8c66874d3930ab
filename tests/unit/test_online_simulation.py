"""Seeded games on the relays, clocks and networks that people really have."""

import json
from collections import Counter
from statistics import median

import pytest

from game.online.keys import PASSING
from game.rules.no_room import accepts_no_room, mover
from game.table import requests
from game.table.pairing import Message
from game.table.seats import Request
from game.table.undo import undo_request
from tests.unit.devices import Device
from tests.unit.relays import REFUSALS, World

DAY = 24 * 3600
PEOPLE = ["AB", "AB", "ABC", "ABA", "ABB", "ABCD", "AB", "ABAB"]  # a letter twice has two devices
HABITS = ["sound", "dead", "silent", "slow", "forgetful", *REFUSALS]
TROUBLES = ["reload", "offline", "habit", "restart", "replay", "forge", "seat", "undo", "allow"]


class Simulation:
    """First everything goes wrong. Then all relays but one stay as they are, to the game's end."""

    def __init__(self, seed):
        self.seed, self.world = seed, World(relays=1 + seed % 3 // 2 * 2, seed=seed)
        self.dice, self.relays = self.world.dice, list(self.world.relays.values())
        self.world.rough = True
        for relay in self.relays:
            relay.time_limit = self.dice.choice([None, 900])
            relay.rate_limit = self.dice.choice([None, None, 6])
        skews = [0, 0, -600, 600, -DAY, DAY]
        people = PEOPLE[seed % len(PEOPLE)]
        self.devices = [Device(self.world, one, self.dice.choice(skews)) for one in people]
        for device in self.devices[: seed % 5]:
            device.online.presence.set_here(True)
        self.made = {}  # who made each move, by the revision and the moves up to it
        self.waits = []

    def trouble(self):
        dice = self.dice
        device, relay = dice.choice(self.devices), dice.choice(self.relays)
        match dice.choice([*TROUBLES, "undo", "habit"]):
            case "reload":
                device.reload()
            case "offline":
                device.network.offline = not device.network.offline
            case "habit":  # a ban lasts for many minutes, so the relay that mends gives none
                relay.habit = dice.choice(
                    [*HABITS[:5], "error"] if relay is self.relays[0] else HABITS
                )
                for socket in list(relay.sockets) if relay.habit == "dead" else ():
                    socket.cut()
            case "restart":
                for relay in self.relays:
                    relay.restart()
            case "replay" if relay.seen:
                relay.publish(dice.choice(relay.seen))
            case "forge" if relay.seen:
                relay.inject(forged(dice.choice(relay.seen), dice.choice(relay.seen)))
            case "seat" if device.table.watched:
                requests.ask(device.table, Request("seat", 1))
            case "undo" if request := undo_request(device.table):
                requests.ask(device.table, request)
            case "allow" if device.table.my_move and "NITE" not in device.table.game.lexicon:
                requests.ask(device.table, Request("allow", device.seat, "NITE"))

    def act(self, device):
        dice, table = self.dice, device.table
        if device.remote.their_request and dice.random() < 0.5:
            requests.answer(table, table.request, agreed=dice.random() < 0.7)
        elif table.my_move and dice.random() < (0.2 if device.remote.my_request else 0.5):
            device.play(device.some_move(dice))
            self.made.setdefault((device.remote.message.revision, device.moves), set()).add(
                device.person
            )
            return True
        return False

    def agree(self):
        return len({(device.remote.message.revision, device.moves) for device in self.devices}) == 1

    def settle(self):
        """The seconds until every device has the same game, not counting any under a rate limit."""
        seconds = 0
        for _ in range(1000):
            if self.agree():
                return seconds
            self.world.time.run(1)
            limited = any(self.relays[0].is_limiting(device) for device in self.devices)
            seconds = 0 if limited else seconds + 1
        raise AssertionError(f"game {self.seed} has stalled")

    def play(self):
        for _ in range(16):
            if self.dice.random() < 0.5:
                self.trouble()
            for device in self.devices:
                self.act(device)
            self.world.time.run(self.dice.choice([0.05, 1, 4]))
        self.world.rough, self.relays[0].habit = False, "sound"
        for device in self.devices:
            device.network.offline = False
            device.mailbox.refresh()  # as the browser's `online` event does
        for _ in range(400):
            self.waits.append(self.settle())
            if self.devices[0].table.game.over:
                break
            any(map(self.act, self.devices))
            self.world.time.run(1)
        for _ in range(30):
            if not (self.agree() and all(device.remote.settled for device in self.devices)):
                self.world.time.run(10)


def forged(event, other):
    """One event's content under another's name."""
    return json.dumps(["EVENT", "NAME", event | {"id": "forged", "pubkey": other["pubkey"]}])


@pytest.mark.parametrize("hundred", range(10))
def test_a_thousand_games_end_the_same_on_every_device(hundred):
    counts = Counter()
    for seed in range(100 * hundred, 100 * hundred + 100):
        (run := Simulation(seed)).play()
        host, devices = run.devices[0], run.devices
        final, seal = host.remote.message, host.remote.seal
        assert (host.table.game.over, run.agree()) == (True, True), seed
        assert max(run.waits) <= 60, seed
        guests = {device.person for device in devices if device.table.here == [1]}
        assert len(guests) == 1, seed
        for device in devices:
            assert device.remote.refusal is None, seed
            assert device.remote.settled or device.table.watched, seed
        # Nobody moves for another: the seat's holder made each move, or an earlier holder did.
        for count, after in enumerate(host.table.game.history[1:], 1):
            makers = {
                person
                for (_, moves), people in run.made.items()
                if moves[:count] == final.moves[:count] and len(moves) - count in (0, 1)
                for person in people
            }
            rightful = {"A"} if mover(after) == 0 else guests if seal.number % 2 else set("BCD")
            allowed = final.moves[count - 1] == "allow NITE"
            assert makers & rightful or allowed or accepts_no_room(after), seed
        if len(devices) == 2:  # then no move is ever dropped, but by an agreed undo
            latest = [Message("", *line) for line in run.made if line[0] == final.revision]
            assert all(line.leads_to(final) for line in latest), seed
        counts["undone"] += final.revision > 0
        counts["allowed"] += "allow NITE" in final.moves
        counts["declined"] += "decline" in final.moves
        counts["watched"] += any(device.table.watched for device in devices)
        counts["thrifty"] += host.mailbox.thrifty
    assert min(counts["undone"], counts["declined"], counts["watched"], counts["thrifty"]) > 5, (
        counts
    )


def test_a_class_behind_one_address_plays_on_relays_that_take_six_events_a_minute():
    """Fifteen games begin within five minutes, and a move takes 45 seconds of thought."""
    world, games, on_its_way, waits = World(relays=6), [], {}, []
    for relay in world.relays.values():
        relay.rate_limit = 6
    for second in range(1500):
        if second % 20 == 0 and len(games) < 15:
            games.append(
                [Device(world, one, game=f"{second:06}", address="school") for one in "AB"]
            )
            for device in games[-1]:
                device.online.presence.set_here(True)
        for one, other in games:
            if one.moves == other.moves and one in on_its_way:
                waits.append(second - on_its_way.pop(one))
            player = one if one.table.my_move else other
            if one not in on_its_way and player.table.my_move and world.dice.random() < 1 / 45:
                player.play(player.some_move(world.dice))
                on_its_way[one] = second
        world.time.run(1)
    events = [event for game in games for device in game for event in device.network.events]
    assert (on_its_way, len(waits) > 100, median(waits)) == ({}, True, 1)
    assert sum(wait > 60 for wait in waits) < len(waits) / 5  # the start is more than they take
    assert sum(event["kind"] == PASSING for event in events) < 15
