"""Which moves stand, who has a seat, and how a page treats its relays."""

import json
from pathlib import Path

import pytest

from game.errors import Refused
from game.online.envelope import Envelope, body_of, message_in, packed
from game.online.keys import KEPT, Keys
from game.online.mailbox import Mailbox
from game.online.match import Match
from game.online.online_game import OnlineGame
from game.online.ticket import Ticket, new_secret
from game.storage.games.library import GAMES
from game.table import requests
from game.table.pairing import Ask, Message, Pairing, Seal
from game.table.seats import Request, Status
from game.table.table import Table
from game.table.undo import undo_request
from tests.unit.devices import START, Device, new_table
from tests.unit.relays import REFUSALS, MemoryNetwork, PlainKey, World

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def world():
    return World()


@pytest.fixture
def relay(world):
    return world.relays["ws://relay-0"]


@pytest.fixture
def pair(world):
    devices = Device(world, "A"), Device(world, "B")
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
        (line("forfeit"), "Only you can make your moves"),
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
    (first, other), second = pair, Device(world, "A")
    world.time.run(1)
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
    assert first.remote.overruled + second.remote.overruled > 0


def test_a_move_that_a_kill_took_from_the_disk_comes_back_though_the_relays_lost_it(world, pair):
    one, other = pair
    before = one.storage.get(key := GAMES + START.setup.id)
    one.play("write A1 T")
    world.time.run(1)
    one.network.kill()
    one.storage.set(key, before)
    other.play("pass")
    world.relays["ws://relay-0"].restart()
    world.time.run(40)
    one.open()
    world.time.run(1)
    assert one.remote.message.moves == ("write A1 T", "pass")


def test_of_two_events_with_one_stamp_the_lost_one_is_sent_again(world, pair):
    second = Device(world, "A")
    for device in (pair[0], second):
        device.online.presence.set_here(True)
    world.time.run(5)
    for number, word in enumerate(["NITE", "TINE", "TRET", "RETE"]):
        for device, own in ((pair[0], word), (second, word[::-1])):
            with device.table.changing():
                device.remote.consent(f"allow {own}")
        world.time.run(5)
        assert len(pair[1].remote.pairing.theirs.consents) == 2 * number + 2


def test_two_tabs_follow_each_other_with_no_relay(world):
    world.relays["ws://relay-0"].habit = "dead"
    one = Device(world, "A")
    two = Device(world, "A", storage=one.storage)
    one.play("write A1 T")
    two.table.overtaken()
    assert two.remote.message.moves == ("write A1 T",)


def sealed(text, person="A", secret="secret", **changed):
    """A frame with an event that this person signed, and that was then changed."""
    pairing = new_table(person).remote.pairing
    keys, right = (
        Keys(MemoryNetwork(World()), pairing._replace(secret=one), START.setup.id)
        for one in (secret, "secret")
    )
    keys.topic = right.topic
    event = json.loads(keys.seal(KEPT, Envelope.parse(text), 1).json) | changed
    return json.dumps(["EVENT", "NAME", event])


MOVED = f"2 0 1900000000 {body_of(line('write A1 T'))}"
BAD_FRAMES = {
    "forged": sealed(MOVED, secret="guess"),
    "by a holder of the invitation": sealed(MOVED, "C"),
    "under the host's name": sealed(MOVED, "C", pubkey=new_table("A").remote.pairing.host),
    "oversized": sealed(MOVED)[:-1] + " " * 200_000 + "]",
    "cut off": sealed(MOVED[:-9]),
    "a bomb": sealed(f"2 0 1 {packed(b' ' * 10**7)}"),
    "nested": "[" * 50_000,
    "nested inside": sealed(f"2 0 1 {packed(b'[' * 50_000)}"),
    "half a character": sealed(f"2 0 1 {body_of(line(chr(0xD800)))}"),
    "wrong types": sealed(f"2 0 1 {body_of(line(1, 2))}"),
    "no event": '["EVENT", "NAME", {"pubkey": "", "tags": 1}]',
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


def test_a_move_that_the_first_release_left_on_a_relay_is_read(world, relay):
    key, said = PlainKey(f"secret {START.setup.id}"), Message(guest=Seal(1))
    content = key.encrypt(f"1 0 1800000000 {body_of(line('write A1 T'))}")
    fields = {"kind": KEPT, "tags": [["d", "0"]], "created_at": 1, "content": content}
    relay.publish(json.loads(key.sign(json.dumps(fields))))
    table = Table(START, Pairing(1, "secret", said, said))
    OnlineGame(table, Mailbox(MemoryNetwork(world)))
    world.time.run(1)
    assert table.notation == ["write A1 T"]


def test_a_newer_releases_letter_is_known_as_such(world, pair):
    world.relays["ws://relay-0"].inject(sealed("99 0 1900000000 anything at all"))
    world.time.run(1)
    assert pair[1].online.newer


def test_the_first_to_join_has_the_seat_and_the_next_only_watches(world, pair):
    host, guest = pair
    host.play("write A1 T")
    late = Device(world, "C")
    late.network.offline = True
    Match(late.table).hear(host.remote.message._replace(guest=Seal()))
    late.play("write A2 I")
    late.reload()
    world.time.run(1)
    assert (late.table.here, late.remote.status, late.network.events) == ([], Status.WATCHED, [])
    guest.play("pass")
    world.time.run(1)
    for device in (host, guest, late):
        assert device.moves == ("write A1 T", "pass")
        assert device.table.game.setup.players[1].name == "B"


@pytest.mark.parametrize("seconds_apart", [0, 5])
def test_two_who_join_while_the_host_is_away_end_with_one_seat(world, seconds_apart):
    first = Device(world, "B")
    world.time.run(seconds_apart)
    second = Device(world, "C")
    world.time.run(5)
    assert second.table.watched == bool(seconds_apart)
    host = Device(world, "A")
    world.time.run(1)
    (seated,) = [device for device in (first, second) if device.table.here]
    assert seated is first or not seconds_apart
    assert {one.table.game.setup.players[1].name for one in (host, first, second)} == {
        seated.person
    }


def test_a_relay_cannot_join_with_a_guests_words(world, relay):
    Device(world, "B")
    world.time.run(1)
    (event,) = relay.kept.values()
    relay.kept = {"copy": json.loads(PlainKey("the relay's own").sign(json.dumps(event)))}
    host = Device(world, "A")
    world.time.run(1)
    assert host.remote.status is Status.INVITED


@pytest.mark.parametrize("agreed", [False, True])
def test_the_host_may_give_the_seat_to_someone_who_asks(world, pair, agreed):
    (host, guest), late = pair, Device(world, "C")
    host.play("write A1 T")
    world.time.run(1)
    guest.play("write A2 I")
    requests.ask(late.table, Request("seat", 1))
    world.time.run(1)
    host.reload()
    assert host.table.request == Request("seat", 1, "C")
    requests.answer(host.table, host.table.request, agreed=agreed)
    host.play("pass")
    world.time.run(1)
    player, watcher = (late, guest) if agreed else (guest, late)
    assert (player.table.my_move, watcher.table.here, host.table.request) == (True, [], None)
    player.play("pass")
    world.time.run(1)
    assert host.moves == watcher.moves == ("write A1 T", "write A2 I", "pass", "pass")


def test_a_move_is_taken_back_unasked_only_until_someone_has_joined(world):
    host = Device(world, "A")
    host.play("write A1 T")
    world.time.run(1)
    host.network.offline = True
    guest = Device(world, "B")
    world.time.run(1)
    assert requests.ask(host.table, undo_request(host.table))
    host.play("write A1 R")
    host.reload()
    world.time.run(1)
    assert (guest.moves, guest.remote.refusal) == (("write A1 R",), None)
    assert not requests.ask(host.table, undo_request(host.table))


@pytest.mark.parametrize("lost", [False, True])
def test_an_undo_on_a_device_that_missed_the_join_takes_nothing_back(world, relay, lost):
    laptop, phone = Device(world, "A"), Device(world, "A")
    laptop.play("write A1 T")
    world.time.run(1)
    laptop.network.offline, guest = True, Device(world, "B")
    world.time.run(5)
    guest.play("write A2 I")
    world.time.run(5)
    assert requests.ask(laptop.table, undo_request(laptop.table))
    if lost:
        relay.kept = {at: one for at, one in relay.kept.items() if at[0] != guest.online.other}
    laptop.reload()
    world.time.run(200)
    assert laptop.moves == phone.moves == guest.moves == ("write A1 T", "write A2 I")


@pytest.mark.parametrize("then", ["waits", "cancels", "is alone on the relay"])
def test_a_device_that_missed_the_join_gives_the_seat_to_no_other(world, relay, then):
    phone, guest = Device(world, "A"), Device(world, "C")
    world.time.run(40)
    late = Device(world, "B")  # whose key is the higher, and so would win a tie
    world.time.run(5)
    requests.ask(late.table, Request("seat", 1))
    world.time.run(5)
    if then == "cancels":
        requests.withdraw(late.table)
        world.time.run(40)
    if then == "is alone on the relay":
        relay.kept = {at: one for at, one in relay.kept.items() if at[0] == late.online.keys.author}
    laptop = Device(world, "A")
    world.time.run(200)
    assert (laptop.remote.seal, late.table.here, guest.table.here) == (phone.remote.seal, [], [1])


def test_a_resignation_out_of_turn_stands_though_a_move_crosses_it(world, pair):
    host, guest = pair
    host.play("write A1 T")
    requests.resign(guest.table)
    world.time.run(0.015)
    guest.network.kill()
    world.time.run(1)
    assert host.table.game.outcome == guest.table.game.outcome == (0, "resignation")
    guest.open()
    world.time.run(40)
    assert (host.moves, guest.remote.settled) == (guest.moves, True)


@pytest.mark.parametrize("site_tells_time", [False, True])
def test_a_wrong_clock_stops_nothing_once_the_time_is_known(site_tells_time):
    world = World(relays=2)
    strict, lax = world.relays.values()
    strict.time_limit, world.site_tells_time = 900, site_tells_time
    host, guest = Device(world, "A"), Device(world, "B")
    world.time.run(1)
    host.network.skew = 3600
    host.play("write A1 T")
    world.time.run(1)
    lax.habit = "dead"
    lax.restart()
    guest.play("pass")
    world.time.run(1)
    host.play("write A2 I")
    world.time.run(1)
    assert (guest.moves == host.moves) == site_tells_time
    assert (host.remote.status is Status.REFUSED) != site_tells_time
    host.network.skew = 0  # it is put right
    world.time.run(50)
    guest.play("pass")
    world.time.run(1)
    host.play("pass")
    world.time.run(1)
    assert guest.table.game.over


@pytest.mark.parametrize("habit", sorted(REFUSALS.keys() - {"error"}))
def test_after_a_ban_a_page_reads_but_does_not_write_for_many_minutes(world, relay, pair, habit):
    host, guest = pair
    host.online.presence.set_here(True)
    world.time.run(1)
    relay.habit, before = habit, len(host.network.events)
    host.play("write A1 T")
    world.time.run(1)
    assert (host.remote.status, host.online.refusals()) == (Status.REFUSED, [REFUSALS[habit]])
    relay.habit = "sound"
    requests.resign(guest.table)
    world.time.run(400)
    assert (len(host.network.events), host.table.game.over) == (before + 1, True)
    world.time.run(500)
    assert guest.remote.settled


def test_one_games_refusal_leaves_the_relay_to_the_others(world, relay, pair):
    host = pair[0]
    relay.habit = "blocked"
    host.play("write A1 T")
    world.time.run(1)
    relay.habit, (other,) = "sound", host.also("000001")
    guest = Device(world, "B", game="000001")
    other.play("write A1 R")
    world.time.run(1)
    assert (guest.moves, other.remote.status) == (("write A1 R",), Status.AWAY)


def test_a_move_goes_before_the_games_that_nobody_is_waiting_for(world, relay, pair):
    host, guest = pair
    for table in host.also(*[f"{number:06}" for number in range(24)]):
        table.play("pass")
    world.time.run(100)
    relay.rate_limit = 6
    relay.restart()
    world.time.run(20)
    host.play("write A1 T")
    world.time.run(1)
    assert guest.moves == ("write A1 T",)
    world.time.run(900)
    assert len({event["tags"][1][1] for event in relay.kept.values()}) == 25


def test_under_a_rate_limit_a_move_passes_a_relay_that_forgets():
    for seed in range(8):
        world = World(relays=3, seed=seed)
        limiting, forgetful, _ = world.relays.values()
        limiting.rate_limit = 1
        host, guest = Device(world, "A"), Device(world, "B")
        world.time.run(1)
        host.play("write A1 T")
        world.time.run(25)
        guest.play("write A2 I")
        world.time.run(25)
        forgetful.habit = "forgetful"
        host.play("pass")
        world.time.run(25)
        assert (host.mailbox.thrifty, guest.moves) == (True, host.moves)


@pytest.mark.parametrize("minutes", [1, 7, 180])
def test_a_relay_that_falls_silent_and_mends_is_found_within_a_minute(world, relay, pair, minutes):
    for device in pair:
        device.online.presence.set_here(True)
    relay.habit = "silent"
    pair[0].play("write A1 T")
    world.time.run(60 * minutes)
    assert pair[1].remote.status is Status.UNREACHABLE
    relay.habit = "sound"
    world.time.run(60)
    assert (pair[1].moves, pair[1].remote.status) == (("write A1 T",), Status.PRESENT)


def test_a_move_finds_the_one_relay_that_the_other_player_still_reaches():
    world = World(relays=6)
    host, guest = Device(world, "A"), Device(world, "B")
    for device in (host, guest):
        device.online.presence.set_here(True)
    world.time.run(1)
    unused = next(relay for relay in world.relays.values() if not relay.kept)
    for relay in set(world.relays.values()) - {unused}:
        relay.habit = "dead"  # to a new socket
        next(socket for socket in relay.sockets if socket.address is guest).cut()
    host.play("write A1 T")
    world.time.run(2)
    assert guest.moves == host.moves


def test_each_read_has_a_new_name_and_closes_the_last(world, relay, pair):
    world.time.run(610)
    assert [(len(one.names), len(one.wanted)) for one in relay.sockets] == [(21, 1)] * 2


def test_each_sees_whether_the_other_is_here(world, pair):
    one, other = (device.online.presence for device in pair)
    one.set_here(True)
    world.time.run(1)
    assert (one.other_is_here, other.other_is_here) == (False, True)
    other.set_here(True)
    world.time.run(900)
    assert one.other_is_here
    other.set_here(False)
    world.time.run(1)
    assert not one.other_is_here
    pair[0].network.kill()
    world.time.run(331)
    assert not other.other_is_here
    pair[1].reload()  # the relay still has the last sign
    world.time.run(1)
    assert pair[1].remote.status is Status.AWAY


def test_a_move_is_a_sign_of_life_and_a_sign_goes_to_one_relay():
    world = World(relays=6)
    pair = Device(world, "A"), Device(world, "B")
    for device in pair:
        device.online.presence.set_here(True)
    world.time.run(1)
    for device in pair:
        device.network.sent.clear()
    for number, move in enumerate(["write A1 T", "pass", "write A2 I", "pass", "write A3 N"]):
        pair[number % 2].play(move)
        world.time.run(60)
    assert {event["kind"] for device in pair for event in device.network.events} == {KEPT}
    assert {device.remote.status for device in pair} == {Status.PRESENT}
    pair[1].online.presence.set_here(False)
    pair[1].mailbox.set_visible(False)
    world.time.run(200)
    for device in pair:
        device.network.sent.clear()
    world.time.run(3600)
    assert (len(pair[0].network.events), pair[1].network.sent) == (24, [])


def test_retries_back_off(world, relay):
    relay.habit = "dead"
    device = Device(world, "A")
    device.mailbox.set_visible(False)
    world.time.run(3600)
    assert device.mailbox.out_of_reach
    assert 15 < len(device.network.sockets) < 25


@pytest.mark.parametrize("key", [None, "", new_secret()], ids=["no seat", "shared", "own"])
def test_a_ticket_survives_a_message_and_shows_damage(key):
    ticket = Ticket(new_secret(), "0f" * 32, key)
    text = str(ticket)
    assert Ticket.find(f"Play me! x#game=1abc{text[:20]}\n{text[20:]} see you") == ticket
    assert Ticket.find("x#game=1abc & only that") is None
    for damaged in [text[:end] for end in range(2, len(text))] + [text.replace("=2", "=20")]:
        with pytest.raises(Refused, match="cut off or changed"):
            Ticket.find(damaged)
    with pytest.raises(Refused, match="newer release"):
        Ticket.find(text.replace("=2", "=3"))


def test_the_frozen_samples_still_read():
    sample = json.loads((SAMPLES / "online-1.json").read_text(encoding="utf-8"))
    ask = Ask(2, "allow", "2:2:9d0e5c2b", 0, "VLOG")
    message = Message("Zoë", 2, ("write A1 T", "pass"), True, ask, 1, ("allow NITE",))
    letter = Envelope.parse(sample["letter"])
    assert (letter[:3], message_in(letter)) == ((1, "0", 1_800_000_000), message)
    assert Ticket.find(sample["ticket"]) == ("0123456789abcdefghijkl", "", None, 0, 2)

    sample = json.loads((SAMPLES / "online-2.json").read_text(encoding="utf-8"))
    envelope = Envelope.parse(sample["envelope"])
    assert envelope[:3] == (2, "0", 1_800_000_000_000)
    assert message_in(envelope) == message._replace(words="3155-10122a60", guest=Seal(1, "0f" * 32))
    assert Ticket.find(sample["ticket"]) == Ticket("0123456789abcdefghijkl", "e1" * 32, "k" * 22)
