"""Two browsers play through real relays on loopback."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.online.envelope import Envelope, message_in
from game.site.build import build
from tests.e2e.hosts import PLAIN_HTTP_NAME, allowing
from tests.e2e.moves import button, claim, expect_mark, expect_scores, press, tap, write
from tests.e2e.python import in_python
from tests.e2e.relays import Relay
from tests.e2e.test_own_words import add_list

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/online-event-1.json").read_bytes())
RECONNECT_MS = 45_000  # a page waits up to 30 seconds between tries


@pytest.fixture
def relays():
    running = [Relay() for _ in range(3)]
    yield running
    for relay in running:
        relay.stop()


@pytest.fixture
def url(relays, new_host):
    urls = [relay.url for relay in relays]
    return new_host(build(snapshot=False, relays=urls), habit=allowing(urls)).url


def invite(page, preset):
    press(page, "New game")
    tap(page.get_by_role("radio", name="Online"))
    expect(page.get_by_role("radio", name="Sprint")).to_be_checked()
    tap(page.get_by_role("radio", name=preset))
    page.get_by_role("dialog").get_by_role("textbox").first.fill("Adelaide")
    press(page, "Start")
    return page.locator("[data-invitation]").input_value()


def presence(page):
    return page.locator("[data-presence]")


def test_one_invitation_gives_a_game_and_a_rematch_that_no_relay_can_read(url, open_page, axe):
    ada, frames = open_page(url), []
    ada.on("websocket", lambda socket: socket.on("framesent", frames.append))
    link = invite(ada, "Short")
    axe(ada)
    ada.keyboard.press("Escape")
    write(ada, "B1 E")

    ben, sockets = open_page(link.replace("127.0.0.1", PLAIN_HTTP_NAME), size=(390, 844)), []
    ben.on("websocket", sockets.append)
    expect(ben.get_by_role("dialog", name="Adelaide invites you to play")).to_be_visible()
    axe(ben)
    tap(ben.get_by_role("dialog").get_by_role("button", name="Learn to play"))
    expect(button(ben, "Back to game")).to_be_visible()
    ben.go_back()
    assert not sockets
    press(ben, "Join")
    expect_mark(ben, "B1", "E")
    expect(ben).to_have_title("Your move · Empty Squares")
    expect(presence(ada)).to_have_text("here")
    claim(ben, "A1")
    press(ada, "Challenge")
    ada.keyboard.type("tent\n")
    expect_scores(ben, 2, 0)
    press(ada, "Offer to stop")
    expect(ben.locator("#detail")).to_contain_text("Adelaide challenged A1 with TENT")
    press(ben, "End the game")
    press(ada, "Rematch")
    expect(ben.locator("#headline")).to_have_text("Adelaide wants a rematch.")
    press(ben, "Rematch")
    expect_mark(ben, "B1", ".")
    write(ben, "C3 S")
    expect_mark(ada, "C3", "S")

    assert sum('"EVENT"' in frame for frame in frames) > 9
    assert not [frame for frame in frames if "Adelaide" in frame or "write " in frame]


def test_no_move_is_lost_whatever_befalls_a_page_or_a_relay(url, relays, open_page, ready):
    relays[0].become("dead")
    ada = open_page(url)
    ben = open_page(invite(ada, "Classic"))
    press(ben, "Join")
    expect(ada.get_by_role("dialog")).to_be_hidden()
    write(ada, "A1 T")
    ada.reload()
    ready(ada)
    expect_mark(ben, "A1", "T")

    relays[0].become("slow")
    ben.context.set_offline(True)
    write(ben, "E5 S")
    expect(button(ben, "Send move")).to_be_visible()
    expect(presence(ben)).to_have_text("unreachable")
    ben.context.set_offline(False)
    expect_mark(ada, "E5", "S")

    relays[0].become("refusing")
    context = ben.context
    ben.close()
    write(ada, "H8 A")
    for relay in relays:
        relay.restart_empty()
    expect(presence(ada)).to_have_text("unreachable")
    for relay in relays[1:]:
        relay.become("sound")
    ben = open_page(url, context=context)
    expect(ben.locator('[data-square="H8"]')).to_have_text("A", timeout=RECONNECT_MS)
    write(ben, "K2 R")
    expect_mark(ada, "K2", "R")
    for page in (ada, ben):
        expect(page.locator('[role=gridcell]:not([data-mark="."])')).to_have_count(4)


def test_an_imported_list_travels_and_a_second_tab_follows_its_seat(url, open_page):
    ada = open_page(url)
    add_list(ada, b"zztop\ntent\n")
    press(ada, "Play with this list")
    tap(ada.get_by_role("radio", name="Online"))
    press(ada, "Start")
    ben = open_page(ada.locator("[data-invitation]").input_value())
    press(ben, "Join")
    expect(ada.get_by_role("dialog")).to_be_hidden()
    write(open_page(url, context=ada.context), "A1 Z")
    expect_mark(ben, "A1", "Z")
    write(ben, "B1 Z")
    expect_mark(ada, "B1", "Z")


def test_a_return_visit_plays_before_the_late_code_has_come(url, open_page, ready):
    ada = open_page(url)
    ben = open_page(invite(ada, "Classic"))
    press(ben, "Join")
    expect(presence(ada)).to_have_text("here")
    held = []
    ada.route("**/nostr.js", lambda route: held.append(route))  # noqa: PLW0108
    ada.reload()
    ready(ada)
    write(ada, "A1 T")
    expect(ada.locator("#headline")).to_have_text("Red to play")
    expect(button(ada, "Send move")).to_be_hidden()
    press(ada, "Undo")
    ada.unroute_all()
    expect_mark(ben, "A1", "T")
    press(ben, "Agree")
    expect_mark(ada, "A1", ".")


def test_the_keys_of_a_secret_open_the_frozen_event_and_no_changed_one(url, open_page):
    page = open_page(url)
    invite(page, "Sprint")
    event = SAMPLE["event"]
    changed = event["content"][:60] + event["content"][60:][::-1]
    author, text, forged = in_python(
        page,
        f"from game.ui.online import _Keys\nkeys = _Keys({SAMPLE['seed']!r})\n"
        f"[keys.author, keys.open({event['content']!r}), keys.open({changed!r})]",
    )
    assert (author, forged) == (event["pubkey"], "")
    assert message_in(Envelope.parse(text)).name == "Zoë"
