"""Games in other languages, and a page that leaves no text out of its catalogue."""

import re

from playwright.sync_api import expect

from game.rules.presets import FAMILY
from game.screens.routes import ToDialog, ToScreen
from game.site.build import lay_out
from game.site.contents import catalogue_archive
from game.site.python import Python
from tests.e2e.devices import shown_link
from tests.e2e.moves import (
    AFTER_PAINT,
    claim,
    expect_mark,
    expect_scores,
    open_from_menu,
    press,
    square,
    tap,
    write,
)
from tests.e2e.stored import game_of, stored
from tests.unit import pseudo

ALL_TEXT = """() => {
    const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const exempt = "script, style, noscript, mpy-config, textarea, [lang=en]"
        + ", .credits summary"; // mostly names: test_menus.py checks the other titles
    while (walker.nextNode()) {
        const { parentElement, nodeValue } = walker.currentNode;
        if (!parentElement.closest(exempt)) found.push(nodeValue);
    }
    for (const node of document.querySelectorAll("body *")) {
        for (const { name, value } of node.attributes) {
            if (/^(aria-(label|valuetext)|title|placeholder|alt)$/.test(name)) found.push(value);
        }
    }
    return [...found, document.title];
}"""
BROWSERS_DATE = re.compile(
    r"\b(janv|févr|mars|avr|mai|juin|juil|août|sept|oct|nov|déc|lun|mar|mer|jeu|ven|sam|dim)[a-zû]*"
)
GO = """([kind, route]) => {
    const button = document.querySelector("nav button"), before = { ...button.dataset };
    delete button.dataset.dialog;
    button.dataset[kind] = route;
    button.click();
    delete button.dataset[kind];
    Object.assign(button.dataset, before);
}"""


def lists_fetched(host):
    return {match[1] for path in host.requests if (match := re.search(r"/list-(\w+)-", path))}


def test_french_is_fetched_when_chosen_plays_offline_and_travels_by_link(
    site, new_host, open_page, ready
):
    host = new_host(site)
    page = ready(open_page(host.url, service_workers="allow"), offline=True)
    write(page, "A1 T")
    assert lists_fetched(host) == set()

    press(page, "New game")
    tap(page.get_by_text("Custom", exact=True))
    page.get_by_role("combobox", name="Language of the words").select_option(label="Français")
    press(page, "Start")
    expect(page.locator("#rules-line")).to_contain_text("Français")
    assert lists_fetched(host) == {"fr"}
    host.stop()

    page.reload()
    tap(square(ready(page), "A1"))
    page.locator(":focus").dispatch_event("keydown", {"key": "é"})
    expect_mark(page, "A1", "E")
    claim(page, "B1")
    press(page, "Challenge")
    page.keyboard.type("école\n")
    expect_mark(page, "B1", "C")
    expect_scores(page, 2, 0)
    expect(page.get_by_role("button", name="ECOLE")).to_have_count(0)  # it has no meaning here

    open_from_menu(page, "Share this game")
    other_host = new_host(site)
    friend = open_page(shown_link(page).replace(host.url, other_host.url))
    expect_mark(friend, "B1", "C")
    expect(friend.locator("#rules-line")).to_contain_text("Français")
    expect(friend.locator("#banners")).to_be_empty()
    assert lists_fetched(other_host) == {"fr"}


def test_a_review_and_a_lesson_follow_a_change_of_language(open_page):
    page = open_page(init_script=stored(game_of("write A1 T, resign"), word_language="en"))

    def speak(code, menu, settings):
        press(page, menu, settings)
        page.get_by_role("combobox").select_option(code)
        expect(page.locator("html")).to_have_attribute("lang", code)
        page.keyboard.press("Escape")

    press(page, "Review")
    expect(page.locator("#console")).to_contain_text("no mistakes")
    speak("fr", "Menu", "Settings")
    expect(page.locator("#console")).to_contain_text("aucune erreur")
    press(page, "Menu", "Tutoriel")
    write(page, f"{page.locator('[data-flag=hint]').get_attribute('data-square')} T")
    speak("en", "Menu", "Réglages")
    expect(page.locator("#headline")).to_have_text("T fits")


def test_no_text_on_the_page_or_in_a_dialog_missed_the_catalogue(parts, new_host, open_page):
    site = lay_out(parts | catalogue_archive(pseudo.CODE, pseudo.compiled(), Python()))
    game = game_of("write A1 T, claim B1, refute TEN A1 across, claim F6, accept, resign", FAMILY)
    page = open_page(new_host(site).url, init_script=stored(game, word_language="en"))
    # Changed while the page is open, so that text that is not drawn again shows up too.
    open_from_menu(page, "Settings")
    page.get_by_role("combobox", name="Language of the page").select_option(pseudo.CODE)
    expect(page.locator("html")).to_have_attribute("lang", pseudo.CODE)
    expect(page.get_by_role("dialog", name=pseudo.pseudo("Settings"))).to_be_visible()
    seen = set()

    def look():
        page.evaluate(AFTER_PAINT)
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        seen.update(page.evaluate(ALL_TEXT))

    look()
    press(page, pseudo.pseudo("Done"))
    for route in ToDialog:
        if route is ToDialog.INVITATION:  # only an online game has one
            continue
        page.evaluate(GO, ["dialog", route.value])
        dialog = page.locator("dialog[open]")
        expect(dialog).to_have_count(1)
        look()
        for number in range(dialog.get_by_role("radio").count()):
            if (choice := dialog.get_by_role("radio").nth(number)).count():
                choice.dispatch_event("click")
                look()
        page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)

    press(page, pseudo.pseudo("Review"))
    look()
    press(page, pseudo.pseudo("First move"))
    look()
    tap(square(page, "C3"))
    look()
    for route in (ToScreen.TUTORIAL, ToScreen.DAILY):
        title = page.locator("#mode-title").inner_text()
        page.evaluate(GO, ["screen", route.value])
        expect(page.locator("#mode-title")).not_to_have_text(title)
        look()

    assert len(seen) > 300
    assert pseudo.leaks(BROWSERS_DATE.sub("", text) for text in seen) == set()
