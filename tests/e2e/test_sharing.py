"""Games move between devices as links, QR codes and files."""

import re

import segno
from playwright.sync_api import expect

from game import Board, Game, Lexicon
from game.storage.link.fragment import linking, reading_link
from game.work import finish
from tests.e2e.devices import (
    banners,
    choose_file,
    download,
    game_rows,
    paste,
    shown_link,
    start_opening,
    status,
)
from tests.e2e.moves import (
    button,
    claim,
    expect_mark,
    expect_scores,
    new_game,
    open_from_menu,
    press,
    tap,
    write,
)
from tests.e2e.stored import game_of
from tests.unit.played import SAMPLES
from tests.unit.played import new_game as game_after

NO_CLIPBOARD = """
delete Navigator.prototype.clipboard;
delete Navigator.prototype.share;
document.execCommand = () => false;
"""
SEE_ADDRESS_CLEARED = """
const replaceState = history.replaceState.bind(history);
history.replaceState = (...given) => {
  window.savedByThen = Object.values(localStorage).join();
  replaceState(...given);
};
"""


def send(page):
    press(page, "Send move")
    link = shown_link(page)
    press(page, "Done")
    return link


def toast(page):
    return page.locator(".toast:not(:empty)")


def test_two_devices_play_by_link(open_page, site_url, axe):
    blue = open_page()
    blue.goto(site_url + finish(linking(game_of("write A1 T"), 0)))
    press(blue, "Show the link again")
    first = shown_link(blue)
    axe(blue)
    tap(blue.get_by_role("radio", name="My other device"))
    assert [finish(reading_link(link)).seat for link in (first, shown_link(blue))] == [1, 0]
    press(blue, "Done")

    red = open_page(first, size=(390, 844), init_script=SEE_ADDRESS_CLEARED)
    expect(toast(red)).to_contain_text("You are Red")
    assert "#" not in red.url
    assert "write A1 T" in red.evaluate("savedByThen")  # or a tab killed just then would lose it
    claim(red, "F6")
    expect(button(red, "Accept")).to_have_count(0)
    claimed = send(red)

    message = f"Answer this!\n{claimed[:70]}\n{claimed[70:]}."
    paste(blue, message)
    expect_mark(blue, "F6", "#")
    press(blue, "Accept")
    red.goto(send(blue))
    expect(red.locator("#headline")).to_have_text("Your turn")
    write(red, "B1 E")

    red.goto(first)
    expect(toast(red)).to_contain_text("no new move")
    expect_mark(red, "B1", "E")
    red.goto(send(red))  # its own link must not hand it the other seat
    expect(toast(red)).to_contain_text("for your friend")
    paste(red, first)
    expect(toast(red)).to_contain_text("no new move")
    open_from_menu(red, "My games")
    expect(game_rows(red)).to_have_count(1)


def test_a_link_makes_a_new_device_fetch_its_language(open_page, site_url):
    game = Game(Board.blank(6, 6), Lexicon.bundled("es")).play("write B1 Ñ")
    page = open_page(site_url + finish(linking(game, 1)))
    expect(page.locator("#rules-line")).to_contain_text("Español")
    expect(banners(page)).to_be_empty()
    write(page, "A1 A")
    expect_mark(page, "A1", "A")


def test_the_page_is_not_ready_before_a_link_is_open(page, open_page):
    write(page, "A1 T")
    open_from_menu(page, "Share this game")
    watch = """new MutationObserver(() => {
        window.markWhenReady = document.querySelector("[data-square=A1]").dataset.mark;
    }).observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
    assert open_page(shown_link(page), init_script=watch).evaluate("markWhenReady") == "T"


def test_odd_links_are_explained_and_cost_nothing(page, site_url, axe):
    write(page, "A1 T")
    open_from_menu(page, "Share this game")
    link = shown_link(page)
    record = download(page, "Save as file")[1].decode()
    press(page, "Done")

    page.goto(link[:-5])
    expect(banners(page)).to_contain_text("cut off or changed on its way")
    expect_mark(page, "A1", "T")

    cheat = Game.from_record(record.replace("A1 T", "A1 Q\nwrite B1 Z"), Lexicon.bundled())
    page.goto(site_url + finish(linking(cheat, None)))
    expect(toast(page)).to_contain_text("so this is a copy")
    axe(page)

    page.goto(site_url + finish(linking(game_after("claim C3"), None)))
    expect(banners(page)).to_contain_text("word list that is not on this device")
    expect(toast(page)).to_contain_text("Game opened")
    banner, passing = banners(page).bounding_box(), toast(page).bounding_box()
    assert passing["y"] > banner["y"] + banner["height"]
    open_from_menu(page, "My games")
    expect(game_rows(page)).to_have_count(3)
    expect(game_rows(page).filter(has_text="Copy")).to_have_count(1)


def test_a_file_carries_a_game_and_names_stay_text(open_page, axe):
    page = open_page(init_script=NO_CLIPBOARD)
    new_game(page, player_1_name="<img src=x>/../Zoë", preset="Family")
    write(page, "B2 E")
    open_from_menu(page, "Share this game")
    shown_link(page)
    press(page, "Copy link")
    expect(status(page)).to_contain_text("The text is selected")
    name, data = download(page, "Save as file")
    assert re.fullmatch(r"Empty Squares img src x Zoë v Red [\d-]+\.txt", name)
    press(page, "Done")

    start_opening(page)
    choose_file(page, "Choose a file", data.replace(b"write B2", b"wrote B2"))
    expect(status(page)).to_contain_text("line 15: “wrote B2 E” is not a move")
    axe(page)
    expect_mark(page, "B2", "E")
    edited = (SAMPLES / "record-1.txt").read_text(encoding="utf-8").replace("\n", "\r\n")
    choose_file(page, "Choose a file", (edited + "resign").encode("utf-16"))
    expect_scores(page, 3, 3)
    open_from_menu(page, "My games")
    expect(game_rows(page).first).to_contain_text("<img src=x>/../Zoë")
    expect(page.locator("dialog img")).to_have_count(0)


def test_the_qr_code_holds_the_link_offline(offline_page, axe):
    page = offline_page
    write(page, "A1 T")
    open_from_menu(page, "Share this game")
    link = shown_link(page)
    press(page, "QR code")
    path = page.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    dark = {
        (int(column) + step, int(row))
        for column, row, length in re.findall(r"M(\d+) (\d+)\.5h(\d+)", path)
        for step in range(int(length))
    }
    matrix = segno.make_qr(link, error="L", mask=2).matrix
    assert dark == {(x, y) for y, row in enumerate(matrix) for x, on in enumerate(row) if on}
    axe(page)


def test_a_file_is_saved_while_the_first_qr_code_is_still_on_its_way(page):
    write(page, "A1 T")
    page.route("**/installer.tgz", lambda _: None)
    open_from_menu(page, "Share this game")
    shown_link(page)
    press(page, "QR code")
    assert b"write A1 T" in download(page, "Save as file")[1]


def test_on_a_phone_held_sideways_the_link_and_then_its_qr_code_show_whole(open_page):
    page = open_page(size=(844, 390))
    write(page, "A1 A")
    open_from_menu(page, "Share this game")
    expect(page.get_by_role("button", name="Copy link")).to_be_in_viewport(ratio=1)
    press(page, "QR code")
    expect(page.get_by_role("img", name="QR code of the link")).to_be_in_viewport(ratio=0.99)
