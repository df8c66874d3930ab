"""What the page has shown survives a browser that is killed."""

import os
import signal
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from game.rules.presets import FAMILY
from game.site.build import build
from game.storage.backup.file import backing_up
from game.storage.games.library import Library
from game.storage.link.fragment import linking
from game.storage.stores import MemoryStorage
from game.table.table import Table
from game.work import finish
from tests.e2e.devices import choose_file, game_rows, status, stored
from tests.e2e.hosts import allowing
from tests.e2e.moves import button, expect_mark, open_from_menu, press, tap, write
from tests.e2e.relays import Relay
from tests.e2e.stored import game_of
from tests.e2e.test_online import invite
from tools.chromium import SHELL, find_chromium

SHOWN_MS = 1000  # the promise is about whatever has been on screen for this long


class Device:
    """A Chromium with a profile on disk."""

    def __init__(self, playwright, profile, ready):
        self._playwright, self._profile, self._ready = playwright, profile, ready
        self.context = None

    def open(self, url):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=find_chromium(self._playwright, first=SHELL),
            has_touch=True,
            reduced_motion="reduce",
            service_workers="block",
        )
        session = self.context.browser.new_browser_cdp_session()
        self._processes = lambda: session.send("SystemInfo.getProcessInfo")["processInfo"]
        page = self.context.pages[0]
        page.goto(url)
        return self._ready(page)

    def kill(self):
        """Every process of this browser, so that none is left to write what it holds."""
        for process in sorted(self._processes(), key=lambda one: one["type"] == "browser"):
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        self.close()

    def close(self):
        with suppress(Error):
            self.context.close()


@pytest.fixture
def device(tmp_path, ready):
    with sync_playwright() as playwright:
        opened = Device(playwright, tmp_path, ready)
        yield opened
        opened.close()


def backup_of(count):
    storage = MemoryStorage()
    for _ in range(count):
        Library(storage).save(Table(game_of("write A1 T", FAMILY)))
    return "".join(finish(backing_up(storage, []))).encode()


def saved_games(page):
    return [text for key, text in stored(page).items() if ":game:" in key]


def test_moves_settings_restores_links_and_deletions_survive_kills(device, site_url):
    page = device.open(site_url)
    write(page, "A1 T", "B1 E")
    open_from_menu(page, "My games")
    press(page, "Backup")
    choose_file(page, "Restore", backup_of(3))
    expect(status(page)).to_have_text("Restored. 3 games added.")
    device.kill()

    page = device.open(site_url + finish(linking(game_of("write F6 S"), 1)))
    assert "#" not in page.url
    device.kill()

    page = device.open(site_url)
    expect_mark(page, "F6", "S")
    write(page, "G6 O")
    open_from_menu(page, "My games")
    expect(game_rows(page)).to_have_count(5)
    tap(page.locator("dialog .list-row", has_text="Blue to play").get_by_label("Delete").last)
    press(page, "Delete")
    expect(game_rows(page)).to_have_count(4)
    press(page, "Close")
    open_from_menu(page, "Settings")
    tap(page.get_by_role("radio", name="Dark"))
    page.get_by_label("Language of the page").select_option(label="Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    before = saved_games(page)
    page.wait_for_timeout(SHOWN_MS)
    device.kill()

    page = device.open(site_url)
    expect_mark(page, "G6", "O")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(button(page, "Nouvelle partie")).to_be_visible()
    assert sorted(saved_games(page)) == sorted(before)


def test_an_online_move_that_no_relay_took_goes_out_after_a_kill(device, new_host, ready, request):
    relay = Relay()
    request.addfinalizer(relay.stop)
    relay.become("dead")
    url = new_host(build(snapshot=False, relays=[relay.url]), habit=allowing([relay.url])).url
    link = invite(page := device.open(url), "Classic")
    page.keyboard.press("Escape")
    write(page, "A1 T")
    page.wait_for_timeout(SHOWN_MS)
    device.kill()

    relay.become("sound")
    device.open(url)
    friend = device.context.browser.new_page(has_touch=True, service_workers="block")
    friend.goto(link)
    press(ready(friend), "Join")
    expect_mark(friend, "A1", "T")
