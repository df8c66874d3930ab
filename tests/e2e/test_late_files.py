"""What the start does without: the late code, other word lists, other catalogues."""

import re
import zlib

import pytest
from playwright.sync_api import expect

from game import Lexicon
from game.site.archives import gzipped, tar, untar
from game.site.build import lay_out
from game.site.catalogues import compile_po
from game.site.contents import catalogue_archive
from game.site.python import Python
from game.site.single_file import single_file
from tests.e2e.hosts import for_file, missing, netlify
from tests.e2e.moves import ENTICE, button, claim, enter_word, expect_mark, press, write
from tests.e2e.python import in_python

FRENCH = """
    from game import Lexicon
    from game.ui.assets import words_loaded
    heard = []
    try:
        await words_loaded("fr", heard.append)
        outcome = ["ECOLE" in Lexicon.bundled("fr"), heard == sorted(heard), heard[-1:]]
    except OSError as error:
        outcome = str(error)
    outcome
"""
ESPERANTO = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"

msgid "New game"
msgstr "Nova ludo"

msgid "Letters"
msgstr "Literoj"

msgid "The file {file} is missing (HTTP {status})."
msgstr "Mankas {file} ({status})."

msgid "{name} to play"
msgstr "{name} ludu"
"""


def lists_asked_of(host):
    return {match[1] for path in host.requests if (match := re.search(r"/list-(\w+)-", path))}


def test_the_late_code_is_found_though_the_clock_has_not_moved(open_page):
    page = open_page(init_script="Date.now = () => 1.8e12")
    in_python(page, "import game.late; await game.late.loaded()")
    press(page, "Menu")
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_two_people_play_a_whole_game_without_the_late_code(new_host, open_page, ready):
    host = new_host(habit=for_file("late.tgz", missing))
    page = open_page(host.url)
    write(page, *ENTICE)
    press(page, "Undo", "Redo")
    claim(page, "D6")
    page.reload()
    press(ready(page), "Challenge")
    enter_word(page, "APPRENTICE")
    expect_mark(page, "D6", "R")
    claim(page, "A1")
    press(page, "Accept", "Offer to stop", "End the game")
    expect(page.locator("#headline")).to_contain_text("Red wins")
    page.reload()
    expect(button(ready(page), "Last game")).to_have_accessible_description(re.compile("Red wins"))

    press(page, "Menu")
    expect(page.locator("#toast")).to_contain_text("Check the connection and try again")
    host.habit = netlify
    press(page, "Menu")
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()


def test_the_front_coded_words_arrive_as_they_were_packed(page):
    code = "import zlib, game; zlib.crc32(game.Lexicon.bundled().pack())"
    assert in_python(page, code) == zlib.crc32(Lexicon.bundled().pack())


def test_a_list_comes_when_chosen_and_stays_through_an_update(parts, new_host, open_page, ready):
    parts = {name: data for name, data in parts.items() if not name.startswith("snapshot/")}
    host = new_host(lay_out(parts))
    page = ready(open_page(host.url, service_workers="allow"), offline=True)
    assert not lists_asked_of(host)
    host.habit = for_file("words.tgz", missing)
    assert "Check the connection" in in_python(page, FRENCH)
    host.habit = netlify
    assert in_python(page, FRENCH) == [True, True, [1]]

    newer = gzipped(tar(untar(parts["list-fr/words.tgz"]) | {"tmp/newer": b""}))
    host.site = lay_out(parts | {"list-fr/words.tgz": newer})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#offline-status")).to_contain_text("Update now", timeout=60_000)
    assert lists_asked_of(host) == {"fr"}
    host.stop()
    page.reload()
    assert in_python(ready(page, offline=True), FRENCH)[0] is True
    assert in_python(page, "import os; os.path.exists('/tmp/newer')")


def test_the_single_file_carries_the_lists_that_were_asked_for(tmp_path, open_page):
    path = tmp_path / "game.html"
    path.write_bytes(single_file(["fr"]))
    page = open_page(path.as_uri(), offline=True)
    assert in_python(page, FRENCH)[0] is True
    assert "built without" in in_python(page, FRENCH.replace('"fr"', '"de"'))


@pytest.fixture(scope="module")
def bilingual(parts):
    return lay_out(parts | catalogue_archive("eo", compile_po(ESPERANTO, "eo.po"), Python()))


def test_lists_and_numbers_are_written_as_the_language_has_them(site_url, open_page):
    code = """
        from game.text import Word, listed, say_count
        words = listed([Word("AGUA"), Word("ISLA")])
        [
            listed("AEO", either=True), listed("A"), str(words),
            [str(part) for part in words.parts if isinstance(part, Word)],
            say_count("{count}", "{count}", 12345),
        ]
    """
    written = in_python(open_page(f"{site_url}?lang=es"), code)
    assert written == ["A, E u O", "A", "AGUA e ISLA", ["AGUA", "ISLA"], "12.345"]


def test_the_page_is_translated_before_python_starts(bilingual, new_host, new_context, faults):
    host = new_host(bilingual, habit=for_file(".wasm", missing))
    page = new_context(locale="eo-001").new_page()

    def language_at(address):
        page.goto(host.url + address)
        return page.locator("html").get_attribute("lang")

    assert language_at("") == "eo"
    expect(page.locator("nav")).to_contain_text("Nova ludo")
    expect(page.locator("#keys")).to_have_attribute("aria-label", "Literoj")
    expect(page.locator("[rel=manifest]")).to_have_attribute("href", "manifest-eo.json")
    expect(page.locator("#start-error")).to_contain_text("Mankas pyodide.asm.wasm (404).")
    assert language_at("?lang=en") == "en"
    assert language_at("?lang=constructor") == "eo"
    page.evaluate("""localStorage["empty-squares:settings"] = '{"language": "en"}'""")
    assert language_at("") == "en"
    assert language_at("?lang=EO") == "eo"
    faults.clear()


def test_a_catalogue_comes_with_the_start_only_for_who_needs_it(bilingual, new_host, open_page):
    host = new_host(bilingual)
    open_page(host.url)
    assert not [path for path in host.requests if "/locales-" in path]
    page = open_page(f"{host.url}?lang=eo")
    write(page, "G6 T")
    expect(page.locator("#headline")).to_have_text("Red ludu")

    in_python(page, "from game.ui.assets import speak; await speak('')")
    expect(button(page, "New game")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert page.url == host.url
