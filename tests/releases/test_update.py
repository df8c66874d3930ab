"""All that a release has stored opens whole, after a real update in place.

Each release is built and played in Chromium, with its service worker. Then today's build takes its
address, while the old tab stays open.
"""

import json
import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.e2e.devices import banners, choose_file, game_rows, shown_link, stored
from tests.e2e.hosts import allowing
from tests.e2e.moves import (
    board,
    button,
    claim,
    expect_board,
    expect_mark,
    expect_scores,
    open_from_menu,
    press,
    square,
    tap,
    write,
)

DAILY = "empty-squares:daily"
EMPTY_SQUARES = """
from datetime import date
from game import Lexicon
from game.rules.work import finish
from game.{package}.daily import setting_daily
print(*finish(setting_daily(date.fromisoformat("{day}"), Lexicon.bundled())).empty)
"""
NOTHING_ASIDE = "() => !Object.keys(localStorage).some((key) => key.includes(':aside:'))"


def test_an_update_in_place_loses_nothing(release, relay, site, new_host, open_page, ready):
    host = new_host(release.site(relay), habit=allowing([relay.url]))
    old = ready(open_page(host.url, service_workers="allow"), offline=True)
    friend, now = open_page(host.url), datetime.now().astimezone()

    old.clock.set_fixed_time(now - timedelta(days=1))
    solve_daily(old, release, (now - timedelta(days=1)).date())
    old.clock.set_system_time(datetime.now().astimezone())
    choose_dark(old)
    reply = play_by_link(old, friend)
    finish_and_review(old, release)
    if release.since("626df3f"):
        play_online(old, friend)
        unopened = invite(old, "Hal")
        old.keyboard.press("Escape")
        write(old, "B2 N")
    start_game(old, "Ivy", "Jo")
    write(old, "A1 S", "B2 O", "C3 N")
    press(old, "Undo")
    expect_mark(old, "C3", ".")
    play_with_own_list(old, release)
    before, games = board(old), count_games(old)

    host.site = site
    old.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(old.locator("#offline-status")).to_contain_text("Update ready", timeout=120_000)
    new = ready(open_page(host.url, context=old.context), offline=True)
    assert version(new) == version(ready(friend.reload() and friend)) != version(old)
    expect_board(new, before)
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    expect(banners(new)).to_be_empty()
    assert count_games(new) == games == (6 if release.since("626df3f") else 4)

    the_old_tab_costs_nothing(old, new, release, now.date())
    old.close()
    new.reload()
    ready(new)
    the_own_list_judges(new)
    resume(new, "Ivy")
    press(new, "Redo")
    expect_mark(new, "C3", "N")
    if release.since("626df3f"):
        the_online_game_goes_on(new, friend)
        the_invitation_seats_one(new, unopened, friend, open_page)
    the_game_by_link_goes_on(new, friend, reply)
    results_and_mistakes_are_there(new, release)
    assert count_games(new) == games
    expect(banners(new)).to_be_empty()


def version(page):
    return page.evaluate("JSON.parse(document.getElementById('site').textContent).version")


def dialog(page):
    return page.get_by_role("dialog")


def count_games(page):
    open_from_menu(page, "My games")
    expect(game_rows(page).first).to_be_visible()
    expect(dialog(page)).not_to_contain_text("Cannot be opened")
    count = game_rows(page).count()
    page.keyboard.press("Escape")
    return count


def resume(page, name):
    open_from_menu(page, "My games")
    tap(game_rows(page).filter(has_text=name))
    expect(dialog(page)).to_have_count(0)


# In the old release.


def start_game(page, first, second, side=6):
    press(page, "New game")
    for choice in ("A friend", "Classic"):
        if (radio := page.get_by_role("radio", name=choice)).count() or choice == "Classic":
            expect(button(page, "Start")).to_be_visible()
            tap(radio)
    if not (width := page.get_by_role("combobox", name="Width")).is_visible():
        tap(dialog(page).get_by_text("Custom", exact=True))
    width.select_option(str(side))
    page.get_by_role("combobox", name="Height").select_option(str(side))
    page.get_by_role("textbox", name="Player 1 name").fill(first)
    page.get_by_role("textbox", name="Player 2 name").fill(second)
    start(page)


def start(page):
    press(page, "Start")
    page.wait_for_function(
        "!document.querySelector('dialog.new-game') || document.querySelector('dialog.question')"
    )
    if button(page, "Start new game").count():
        press(page, "Start new game")


def solve_daily(page, release, day):
    open_from_menu(page, "Puzzles")
    tap(dialog(page).get_by_role("button", name=re.compile("^(Play today’s|Continue)")).first)
    expect(page.locator("#mode-title")).to_contain_text("Daily puzzle")
    if release.since("626df3f"):
        best = json.loads(stored(page)[DAILY])["days"]["en"][str(day)]["best"]
        for name, word in sorted(best.items(), key=lambda item: item[1] == "#"):
            if word == "#":
                claim(page, name)
            else:
                tap(square(page, name))
                page.keyboard.type(f"{word}\n")
        press(page, "Finish")
    else:
        package = "storage" if release.since("89bc8c8") else "table"
        for name in release.python("-c", EMPTY_SQUARES.format(package=package, day=day)).split():
            claim(page, name)
    expect(button(page, "Share result")).to_be_visible()
    press(page, "Back to game")


def choose_dark(page):
    open_from_menu(page, "Settings")
    tap(page.get_by_role("radio", name="Dark"))
    press(page, "Done")


def play_by_link(page, friend):
    """Gives the friend's reply, which is still on its way at the update."""
    start_game(page, "Cy", "Di")
    write(page, "A1 T")
    open_from_menu(page, "Share this game")
    press(page, "I am Cy")
    friend.goto(shown_link(page))
    press(page, "Done")
    expect_mark(friend, "A1", "T")
    write(friend, "B1 E")
    return send(friend)


def send(page):
    press(page, "Send move")
    link = shown_link(page)
    page.keyboard.press("Escape")
    return link


def finish_and_review(page, release):
    start_game(page, "Ada", "Bo", side=4)
    write(page, "A1 Z", "D4 E", "C1 Q", "A4 G")  # the Q empties B1, and GAME fits at B4
    claim(page, "B4")
    press(page, "Accept")
    open_from_menu(page, "Resign")
    press(page, "Resign")
    if release.since("89bc8c8"):
        press(page, "Review")
        expect(button(page, "Learn from your mistakes")).to_be_visible()
        press(page, "Back to game")


def invite(page, name):
    press(page, "New game")
    tap(page.get_by_role("radio", name="Online"))
    tap(page.get_by_role("radio", name="Short"))
    dialog(page).get_by_role("textbox").first.fill(name)
    start(page)
    return page.locator("[data-invitation]").input_value()


def play_online(page, friend):
    friend.goto(invite(page, "Gus"))
    press(friend, "Join")
    expect(dialog(page)).to_be_hidden()
    write(page, "A1 R")
    expect_mark(friend, "A1", "R")
    write(friend, "E5 S")
    expect_mark(page, "E5", "S")


def play_with_own_list(page, release):
    start_game(page, "Eve", "Flo")
    press(page, "Menu", "Word lists")
    choose_file(page, "Add a file", "ılık\niyilik\nışık\n".encode(), "Türkçe.txt")
    if release.since("89bc8c8"):
        press(page, "Keep this list")
    press(page, "Play with this list")
    start(page)
    expect(dialog(page)).to_have_count(0)
    write(page, "A1 İ")


# After the update.


def the_old_tab_costs_nothing(old, new, release, today):
    write(old, "B1 Y")
    expect_mark(new, "B1", "Y")
    open_from_menu(new, "Puzzles")
    press(new, "Play today’s")  # which stores the diary in today's version
    expect(new.locator("#mode-title")).to_contain_text("Daily puzzle")
    press(new, "Back to game")
    solve_daily(old, release, today)
    new.wait_for_function(NOTHING_ASIDE)
    open_from_menu(new, "Puzzles")
    expect(dialog(new)).to_contain_text("Your streak is 2 days")


def the_own_list_judges(page):
    write(page, "C1 İ")
    expect_mark(page, "C1", "İ")
    open_from_menu(page, "Word lists")
    expect(dialog(page)).to_contain_text("Türkçe")
    page.keyboard.press("Escape")


def the_online_game_goes_on(page, friend):
    resume(page, "Gus")
    expect_mark(page, "E5", "S")
    write(page, "H8 T")
    expect_mark(friend, "H8", "T")
    write(friend, "A8 L")
    expect_mark(page, "A8", "L")


def the_invitation_seats_one(page, link, friend, open_page):
    resume(page, "Hal")
    friend.goto(link)
    press(friend, "Join")
    expect_mark(friend, "B2", "N")
    write(friend, "G7 S")
    expect_mark(page, "G7", "S")
    press(late := open_page(link), "Join")
    expect(late.locator("#headline")).to_contain_text("has this seat")


def the_game_by_link_goes_on(page, friend, reply):
    page.goto(reply)
    expect_mark(page, "B1", "E")
    write(page, "C1 N")
    friend.goto(send(page))
    expect_mark(friend, "C1", "N")
    write(friend, "D1 T")
    page.goto(send(friend))
    expect_mark(page, "D1", "T")


def results_and_mistakes_are_there(page, release):
    resume(page, "Ada")
    expect_mark(page, "B4", "#")
    expect_scores(page, 1, 0)
    open_from_menu(page, "Progress")
    page.get_by_role("combobox", name="Player").select_option(label="Ada")
    expect(dialog(page).get_by_role("row", name="Bo 0 0 1")).to_be_visible()
    page.keyboard.press("Escape")
    if release.since("89bc8c8"):
        open_from_menu(page, "Puzzles")
        expect(dialog(page)).to_contain_text("2 mistakes to solve")
        press(page, "Learn from your mistakes")
        expect_mark(page, "C1", "Q")
