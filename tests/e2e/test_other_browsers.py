"""A short game in Firefox and WebKit: python3 tools/check.py -m other_browsers"""

import os
import shutil
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.screens.stage.tap_guard import QUICK
from game.site.single_file import single_file
from tests.e2e.moves import ENTICE

pytestmark = pytest.mark.other_browsers
PATIENCE_SECONDS = 120


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on the PATH: see docs/build.md")


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1280x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Player:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(820, 1180)

    def wait_for(self, selector):
        def found(driver):
            failures = driver.find_elements(By.CSS_SELECTOR, "[data-failed] #start-error")
            assert not [each.text for each in failures if "stalled" not in each.text]
            return driver.find_elements(By.CSS_SELECTOR, selector)

        return WebDriverWait(self.driver, PATIENCE_SECONDS).until(found, selector)[0]

    def press(self, *names):
        for name in names:
            path = f"//button[normalize-space()='{name}' or @aria-label='{name}']"
            WebDriverWait(self.driver, PATIENCE_SECONDS).until(
                lambda driver, path=path: next(
                    (b for b in driver.find_elements(By.XPATH, path) if b.is_displayed()), None
                ),
                name,
            ).click()

    def move(self, square, button):
        self.wait_for(f"[data-square={square}]").click()
        self.press(button)

    def come_back(self):
        """Not WebDriver's refresh, which in Firefox goes around the service worker."""
        address = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(address)

    def read(self, selector):
        return self.wait_for(selector).get_attribute("textContent")


@pytest.fixture(params=["firefox", "webkit"])
def player(request):
    return Player(request.getfixturevalue(request.param))


def test_a_short_game_that_goes_on_offline(player, full_site, new_host):
    host = new_host(full_site)
    player.driver.get(host.url)
    player.wait_for("html[data-offline-ready]")
    for move in ENTICE:
        player.move(*move.split())
    player.move("D6", "Claim")
    player.wait_for("[data-square=D6][data-mark='#']")

    host.stop()
    player.come_back()
    player.wait_for("html[data-start=snapshot]")
    player.press("Challenge", *"APPRENTICE", "Enter")
    player.wait_for("[data-square=D6][data-mark=R]")
    assert [player.read(f"[data-score='{seat}']") for seat in (0, 1)] == ["0", "2"]

    player.press("Menu", "Share this game", "QR code")
    assert player.wait_for("dialog svg[role=img] path").get_attribute("d")
    player.come_back()
    player.wait_for("html[data-ready]")
    player.press("Offer to stop")
    time.sleep(QUICK / 1000)  # or the two passes would be one double tap
    player.press("End the game")
    WebDriverWait(player.driver, PATIENCE_SECONDS).until(
        lambda _: "Red wins" in player.read("#headline")
    )


def test_the_single_file(player, tmp_path):
    path = tmp_path / "game.html"
    path.write_bytes(single_file())
    player.driver.get(path.as_uri())
    player.wait_for("html[data-ready]")
    player.move("G6", "T")
    player.wait_for("[data-square=G6][data-mark=T]")
    player.come_back()
    assert player.wait_for("[data-ready] [data-square=G6]").get_attribute("data-mark") == "T"
