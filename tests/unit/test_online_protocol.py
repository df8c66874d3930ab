"""Two seats end with one game, whatever the network and the relays do."""

import json
from collections import Counter
from pathlib import Path

import pytest

from game import Board, Game, Lexicon, Rules, legal_letters
from game.errors import Refused
from game.online.envelope import Envelope, body_of, message_in, packed
from game.online.mailbox import Mailbox
from game.online.match import Match
from game.online.online_game import OnlineGame
from game.online.relay import KEPT
from game.online.ticket import Ticket, new_secret
from game.rules.setup import Setup
from game.storage.games.library import GAMES, Library
from game.storage.stores import MemoryStorage
from game.table import requests
from game.table.pairing import Ask, Message, Pairing
from game.table.seats import Request
from game.table.table import Table
from game.table.undo import undo_request
from game.work import finish
from tests.unit.relays import MemoryNetwork, PlainKeys, World

SAMPLES = Path(__file__).parents[1] / "samples"
WORDS = Lexicon.from_words(["tent", "rent", "tint", "rite", "tire", "nine", "teen", "tree"])
BOARD = Board.parse(".ENT\n..#E\n.##.\n..E.")
START = Game.start(Setup("0a1b2c", BOARD, Rules(), WORDS.identity), WORDS)  # so that ties repeat


class Device:
    def __init__(self, world, seat, skew=0, storage=None):
        self.world, self.seat, self.skew = world, seat, skew
        self.storage = storage or MemoryStorage()
        if not storage:
            Library(self.storage).save(Table(START, Pairing(seat, "secret", Message("AB"[seat]))))
        self.open()

    def open(self):
        self.network = MemoryNetwork(self.world, self.skew)
        self.mailbox = Mailbox(self.network)
        library = Library(self.storage)
        self.table = library.hold(finish(library.opening(START.setup.id, WORDS)))
        self.online, self.remote = OnlineGame(self.table, self.mailbox), self.table.remote
        with self.table.changing():
            Match(self.table).reconsider()

    def reload(self):
        self.network.kill()
        self.open()

    def play(self, *moves):
        for move in moves:
            self.table.play(move)

    def some_move(self, dice):
        game = self.table.game
        if game.pending:
            return "accept"
        square = dice.choice(game.board.blanks())
        letters = sorted(legal_letters(game.board, str(square), game.lexicon, game.rules))
        if letters and dice.random() < 0.7:
            return f"write {square} {dice.choice(letters)}"
        return f"claim {square}" if dice.random() < 0.55 else "pass"


def mischief(world, devices, dice, counts):
    device, relay = dice.choice(devices), dice.choice(list(world.relays.values()))
    kinds = ["reload", "offline", "habit", "restart", "replay", "forge", *["undo", "allow"] * 2]
    counts[kind := dice.choice(kinds)] += 1
    match kind:
        case "reload":
            device.reload()
        case "offline":
            device.network.offline = not device.network.offline
        case "habit":
            relay.habit = dice.choice(["sound", "dead", "slow", "refusing"])
        case "restart":
            for relay in world.relays.values():
                relay.restart()
        case "replay" if relay.seen:
            relay.inject(dice.choice(relay.seen))
        case "forge" if relay.seen:
            text = dice.choice(relay.seen)
            at = dice.randrange(len(text))
            relay.inject(text[:at] + dice.choice(["", "9", '"']) + text[at + 1 :])
        case "undo" if request := undo_request(device.table):
            requests.ask(device.table, request)
        case "allow" if device.table.my_move and "NITE" not in device.table.game.lexicon:
            requests.ask(device.table, Request("allow", device.seat, "NITE"))


def simulate(seed, counts):
    world = World(relays=1 + seed % 3 // 2 * 2, seed=seed)
    dice, world.rough = world.dice, True
    seats = [0, 1, *[[], [], [], [0], [1], [], [0, 1]][seed % 7]]
    devices = [Device(world, seat, skew=dice.choice([0, 0, -600, 600])) for seat in seats]
    made = set()  # every line of play that a device went through by a move of its own
    for step in range(400):
        if all(device.table.game.over for device in devices) and not world.rough:
            break
        if step == 16:  # from here on the network is sound, so the game must come to its end
            world.rough = False
            for relay in world.relays.values():
                relay.habit = "sound"
            for device in devices:
                device.network.offline = False
                device.mailbox.refresh()
        if world.rough and dice.random() < 0.4:
            mischief(world, devices, dice, counts)
        for device in devices:
            if device.remote.their_request and dice.random() < 0.5:
                requests.answer(device.table, device.table.request, agreed=dice.random() < 0.7)
            elif device.table.my_move and dice.random() < (
                0.2 if device.remote.my_request else 0.5
            ):
                device.play(device.some_move(dice))
                made.add((device.remote.message.revision, device.remote.message.moves))
        world.time.run(dice.choice([0.05, 1, 4]) if world.rough else 3)
    world.time.run(30)
    return devices, made


@pytest.mark.parametrize("hundred", range(10))
def test_a_thousand_games_end_the_same_on_every_device(hundred):
    counts = Counter()
    for seed in range(100 * hundred, 100 * hundred + 100):
        devices, made = simulate(seed, counts)
        final = devices[0].remote.message
        for device in devices:
            remote, game = device.remote, device.table.game
            assert game.over, seed
            assert (
                remote.message[1:3] == final[1:3] == (final.revision, tuple(map(str, game.moves)))
            ), seed
            assert (remote.refusal, remote.settled) == (None, True), seed
        assert (final.revision, final.moves) in made, seed
        if len(devices) == 2:  # then no move is ever dropped, but by an agreed undo
            latest = [Message("", *line) for line in made if line[0] == final.revision]
            assert all(line.leads_to(final) for line in latest), seed
        counts["undone"] += final.revision > 0
        counts["allowed"] += "allow NITE" in final.moves
    assert counts["undone"] > 5
    assert counts["allowed"] > 0


@pytest.fixture
def world():
    return World()


@pytest.fixture
def pair(world):
    devices = Device(world, 0), Device(world, 1)
    world.time.run(1)
    return devices


def line(*moves, **fields):
    return Message(moves=moves, **fields)


@pytest.mark.parametrize(
    ("message", "why"),
    [
        (line("write A1 Z"), "Z is not a letter"),
        (line("write A1 I"), "No word in the list puts I on A1"),
        (line("write B1 T"), "B1 already holds E"),
        (line("WRITE A1 T"), "is not a move"),
        (line("pass", "resign"), "Only you can make your moves"),
        (line("claim A1", "accept"), "Only you can make your moves"),
        (line("allow NITE"), "You did not agree to allow NITE"),
        (line(revision=2), "You did not agree to take a move back"),
    ],
)
def test_the_other_players_moves_are_judged_here(message, why):
    match = Match(Table(START, Pairing(1)))
    match.hear(message)
    assert why in str(match.remote.refusal)
    assert (match.remote.message.moves, match.remote.message.revision) == ((), 0)
    match.hear(line("write A1 T"))
    assert (match.remote.refusal, match.remote.message.moves) == (None, ("write A1 T",))


def test_they_may_accept_a_claim_that_has_no_room():
    match = Match(Table(START, Pairing(1)))
    match.hear(line("claim B2", "accept"))
    assert (match.remote.refusal, match.table.game.scores) == (None, (1, 0))


@pytest.mark.parametrize("answered", ["T", "R"])
def test_of_two_devices_moves_the_answered_one_stands(world, pair, answered):
    (first, other), second = pair, Device(world, 0)
    second.network.offline = True
    first.play(f"write A1 {answered}")
    second.play(f"write A1 {'RT'.replace(answered, '')}")
    world.time.run(1)
    other.network.offline, second.network.offline = True, False
    other.play("pass")
    world.time.run(60)
    other.network.offline = False
    world.time.run(200)
    for device in (first, second, other):
        assert device.remote.message.moves == (f"write A1 {answered}", "pass")


def test_a_move_that_a_kill_took_from_the_disk_comes_back_though_the_relays_lost_it(world, pair):
    one, other = pair
    before = one.storage.get(key := GAMES + START.setup.id)
    one.play("write A1 T")
    world.time.run(1)
    one.network.kill()
    one.storage.set(key, before)
    other.play("pass")
    world.relays["ws://relay-0"].restart()
    world.time.run(5)
    one.open()
    world.time.run(1)
    assert one.remote.message.moves == ("write A1 T", "pass")


def test_a_tie_of_stamps_is_broken_even_if_the_relay_then_says_ok(world, pair):
    online = pair[0].online
    pair[0].play("write A1 T")
    (own,) = online.due({"1": 1})
    online.heard(own._replace(body=body_of(line(name="A"))))
    online.heard(own)
    (again,) = online.due({"0": own.stamp, "1": 1})
    assert (again.stamp, again.body) == (own.stamp + 1, own.body)


def test_two_tabs_follow_each_other_with_no_relay(world):
    world.relays["ws://relay-0"].habit = "dead"
    one = Device(world, 0)
    two = Device(world, 0, storage=one.storage)
    one.play("write A1 T")
    two.table.overtaken()
    assert two.remote.message.moves == ("write A1 T",)


def sealed(text, seed=f"secret {START.setup.id}"):
    event = json.loads(PlainKeys(seed).seal(KEPT, "0", 1, text).json)
    event["pubkey"] = PlainKeys(f"secret {START.setup.id}").author
    return json.dumps(["EVENT", "games", event])


MOVED = f"1 0 1900000000 {body_of(line('write A1 T'))}"
BAD_FRAMES = {
    "forged": sealed(MOVED, seed="a guess"),
    "oversized": sealed(MOVED)[:-1] + " " * 200_000 + "]",
    "cut off": sealed(MOVED[:-9]),
    "a bomb": sealed(f"1 0 1 {packed(b' ' * 10**7)}"),
    "nested": "[" * 50_000,
    "nested inside": sealed(f"1 0 1 {packed(b'[' * 50_000)}"),
    "half a character": sealed(f"1 0 1 {body_of(line(chr(0xD800)))}"),
    "wrong types": sealed(f"1 0 1 {body_of(line(1, 2))}"),
    "no letter": sealed("hello"),
    "no event": '["EVENT", "games", {"pubkey": [], "content": 1}]',
    "an unasked reply": '["OK", "open", true]',
    "not JSON": "\0",
}


@pytest.mark.parametrize("kind", BAD_FRAMES)
def test_a_bad_frame_changes_nothing(world, pair, kind):
    match, relay = Match(pair[1].table), world.relays["ws://relay-0"]
    before = match.remote.message, match.remote.pairing.theirs
    relay.inject(BAD_FRAMES[kind])
    world.time.run(1)
    assert (match.remote.message, match.remote.pairing.theirs, match.remote.refusal) == (
        *before,
        None,
    )
    relay.inject(sealed(MOVED))
    world.time.run(1)
    assert match.remote.message.moves == ("write A1 T",)


def test_a_newer_releases_letter_is_known_as_such(world, pair):
    world.relays["ws://relay-0"].inject(sealed("99 0 1900000000 anything at all"))
    world.time.run(1)
    assert pair[1].online.newer


def test_each_sees_whether_the_other_is_here(world, pair):
    one, other = (device.online.presence for device in pair)
    one.set_here(True)
    world.time.run(1)
    assert (one.other_is_here, other.other_is_here) == (False, True)
    other.set_here(True)
    world.time.run(600)
    assert one.other_is_here
    other.set_here(False)
    world.time.run(1)
    assert not one.other_is_here
    pair[0].network.kill()
    world.time.run(101)
    for text in world.relays["ws://relay-0"].seen:
        world.relays["ws://relay-0"].inject(text)
    world.time.run(1)
    assert not other.other_is_here


def test_an_idle_game_sends_little_and_a_hidden_one_nothing(world, pair):
    seen, hidden = pair
    seen.online.presence.set_here(True)
    world.time.run(1)
    seen.network.sent.clear()
    hidden.network.sent.clear()
    world.time.run(3600)
    assert (len(seen.network.sent), hidden.network.sent) == (100, [])


@pytest.mark.parametrize("habit", ["dead", "refusing"])
def test_retries_back_off(world, habit):
    world.relays["ws://relay-0"].habit = habit
    device = Device(world, 0)
    device.mailbox.set_visible(False)
    world.time.run(3600)
    assert device.mailbox.out_of_reach
    assert 15 < len(device.network.sockets) + len(device.network.sent) / 2 < 25


def test_a_ticket_survives_a_message_and_shows_damage():
    ticket = Ticket(new_secret(), 1, 70)
    text = str(ticket)
    assert Ticket.find(f"Play me! x#game=1abc{text[:20]}\n{text[20:]} see you") == ticket
    assert Ticket.find("x#game=1abc & only that") is None
    for damaged in [text[:end] for end in range(2, len(text))] + [text.replace("=1", "=10")]:
        with pytest.raises(Refused, match="cut off or changed"):
            Ticket.find(damaged)
    with pytest.raises(Refused, match="newer release"):
        Ticket.find(text.replace("=1", "=2"))


def test_the_frozen_samples_still_read():
    sample = json.loads((SAMPLES / "online-1.json").read_text(encoding="utf-8"))
    ask = Ask(2, "allow", "2:2:9d0e5c2b", 0, "VLOG")
    message = Message("Zoë", 2, ("write A1 T", "pass"), True, ask, 1, ("allow NITE",))
    letter = Envelope.parse(sample["letter"])
    assert (letter[:3], message_in(letter)) == ((1, "0", 1_800_000_000), message)
    assert Ticket.find(sample["ticket"]) == ("0123456789abcdefghijkl", 0, 2)
