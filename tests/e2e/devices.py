"""Steps shared by the tests of saving, sharing and word lists."""

import re

from playwright.sync_api import expect

from tests.e2e.moves import open_from_menu, press


def banners(page):
    return page.locator("#banners")


def status(page):
    return page.locator("dialog .status")


def stored(page):
    """All but the likeness, which is written whenever the page comes to rest."""
    items = page.evaluate("({...localStorage})")
    return {key: text for key, text in items.items() if not key.endswith("-likeness")}


def choose_file(page, label, data, name="file.txt"):
    with page.expect_file_chooser() as chooser:
        press(page, label)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def download(page, label):
    """The name and the contents of the file that a button gives."""
    with page.expect_download() as started:
        press(page, label)
    return started.value.suggested_filename, started.value.path().read_bytes()


def shown_link(page):
    field = page.get_by_role("textbox", name="Link", exact=True)
    expect(field).to_have_value(re.compile("#game="))
    return field.input_value()


def start_opening(page):
    open_from_menu(page, "My games")
    press(page, "Open a link or file")


def paste(page, text):
    start_opening(page)
    page.get_by_role("textbox", name="Paste a link").fill(text)
    press(page, "Open")


def game_rows(page):
    return page.locator("dialog button.row")
