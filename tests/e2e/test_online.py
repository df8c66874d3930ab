"""Two browsers play through real relays on loopback."""

import json
import random
import string
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.online.envelope import Envelope, message_in
from game.screens.stage.tap_guard import UNNOTICED
from game.site.build import build
from game.site.local_relay import LocalRelay
from tests.e2e.hosts import PLAIN_HTTP_NAME, allowing
from tests.e2e.moves import button, claim, expect_mark, expect_scores, press, tap, write
from tests.e2e.python import in_python
from tests.e2e.relays import PythonRelay, Relay
from tests.e2e.test_own_words import add_list

SAMPLES = Path(__file__).parents[1] / "samples"
RECONNECT_MS = 45_000  # a page waits up to 25 seconds between tries
EITHER = pytest.mark.parametrize("programs", [[LocalRelay], [PythonRelay]], ids=["sdk", "python"])
NOTE_THE_BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; }"
# For how long the next question's buttons take no touch.
TIME_THE_QUESTION = """() => {
    window.untouchable = (async () => {
        for (let absent; ; await new Promise(requestAnimationFrame)) {
            const agree = document.querySelector("[role=alertdialog] .primary");
            if (!agree) { absent = performance.now(); continue; }
            const { x, y, width, height } = agree.getBoundingClientRect();
            if (document.elementFromPoint(x + width / 2, y + height / 2) === agree)
                return performance.now() - absent;
        }
    })();
}"""


@pytest.fixture
def programs():
    return [LocalRelay, PythonRelay, LocalRelay]


@pytest.fixture
def relays(programs):
    running = list(map(Relay, programs))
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


@EITHER
def test_one_invitation_gives_a_game_and_a_rematch_that_no_relay_can_read(url, open_page, axe):
    ada, frames = open_page(url, init_script=NOTE_THE_BADGE), []
    ada.on("websocket", lambda socket: socket.on("framesent", frames.append))
    link = invite(ada, "Short")
    axe(ada)
    ada.keyboard.press("Escape")
    ada.wait_for_function("() => window.badge === 1")
    write(ada, "B1 E")
    ada.wait_for_function("() => window.badge === 0")

    ben, sockets = open_page(link.replace("127.0.0.1", PLAIN_HTTP_NAME), size=(390, 844)), []
    ben.on("websocket", sockets.append)
    expect(ben.get_by_role("dialog", name="Adelaide invites you to play")).to_be_visible()
    expect(ben.get_by_role("dialog")).to_contain_text("through relays")  # and not public ones
    axe(ben)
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

    assert sum('"EVENT"' in frame for frame in frames) > 5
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


@EITHER
def test_an_imported_list_travels_and_a_second_tab_follows_its_seat(url, open_page):
    ada = open_page(url)
    dice = random.Random(0)  # its words hardly compress, so it goes in several parts
    words = ["".join(dice.choices(string.ascii_lowercase, k=9)) for _ in range(900)]
    add_list(ada, "\n".join(["zztop", "tent", *words]).encode())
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
    ben.evaluate(TIME_THE_QUESTION)
    ada.unroute_all()
    expect_mark(ben, "A1", "T")
    assert ben.evaluate("untouchable") >= UNNOTICED
    press(ben, "Agree")
    expect_mark(ada, "A1", ".")


@pytest.mark.parametrize("programs", [[PythonRelay]])
def test_a_late_guest_with_a_wrong_clock_watches_and_is_given_the_seat(url, open_page, axe):
    ada = open_page(url)
    link = invite(ada, "Classic")
    ben = open_page(link)
    press(ben, "Join")
    expect(ada.get_by_role("dialog")).to_be_hidden()
    day_fast = "const { now } = Date; Date.now = () => now() + 864e5"
    cleo = open_page(link, init_script=day_fast, size=(390, 844))
    press(cleo, "Join")
    expect(cleo.locator("#headline")).to_have_text("Red has this seat")
    axe(cleo)
    write(ada, "A1 T")
    expect_mark(cleo, "A1", "T")
    press(ada, "New game")
    ada.get_by_role("dialog").get_by_role("textbox").first.focus()
    press(cleo, "Ask for the seat")
    expect(cleo.locator("#detail")).to_contain_text("You asked Adelaide", timeout=RECONNECT_MS)
    expect(ada).to_have_title("Your move · Empty Squares")
    expect(ada.get_by_role("alertdialog")).to_be_hidden()  # she is typing
    ada.keyboard.press("Escape")
    expect(ada.get_by_role("alertdialog")).to_contain_text("asks for the seat")
    assert in_python(cleo, "import time\ntime.time()") > time.time() + 80_000
    press(ada, "Give the seat")
    expect(button(ben, "Watch")).to_be_visible()
    expect(cleo.locator("#headline")).to_have_text("Your turn")
    write(cleo, "E5 S")
    for page in (ada, ben):
        expect(page.locator('[data-square="E5"]')).to_have_text("S", timeout=RECONNECT_MS)


@pytest.mark.parametrize("programs", [[LocalRelay]])
def test_the_frozen_events_open_and_no_changed_one(url, open_page):
    page = open_page(url)
    invite(page, "Sprint")
    for version in (1, 2):
        sample = json.loads((SAMPLES / f"online-event-{version}.json").read_bytes())
        event, (secret, game) = sample["event"], sample["seed"].split()
        changed = [event | {"created_at": 1}, event | {"sig": event["sig"][::-1]}, event]
        opened = in_python(
            page,
            "from game.online.keys import Keys, Pairing\nfrom game.ui.online import _Network\n"
            f"keys = Keys(_Network(), Pairing(1, {secret!r}), {game!r})\n"
            f"[str(event.envelope) if event else '' for event in map(keys.open, {changed!r})]",
        )
        assert opened[:2] == ["", ""]
        assert message_in(Envelope.parse(opened[2])).name == "Zoë"
