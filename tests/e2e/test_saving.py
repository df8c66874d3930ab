"""A game is never lost on one device."""

from playwright.sync_api import expect

from game.storage.backup.file import backing_up
from game.storage.settings import Settings
from game.storage.stores import MemoryStorage
from game.work import finish
from tests.e2e.devices import banners, choose_file, download, game_rows, status, stored
from tests.e2e.moves import (
    board,
    button,
    claim,
    expect_board,
    expect_mark,
    expect_scores,
    new_game,
    open_from_menu,
    press,
    square,
    tap,
    write,
)

BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("denied", "SecurityError"); },
  });
}
"""
BLOCK_JOURNAL = BLOCK_STORAGE.replace('"localStorage", "sessionStorage", ', "")
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, key = 0; size >= 1; size /= 2) {
    try {
      for (;;) localStorage.setItem(`f${key++}`, "x".repeat(size));
    } catch {}
  }
}"""
MISS_STORAGE_EVENTS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"
HOME_SCREEN_APP = """
navigator.standalone = true;
navigator.canShare = ({ files }) => files[0] instanceof File;
navigator.share = async ({ files }) => {
  if (refusals.length) throw new DOMException("no", refusals.shift());
  window.shared = files[0];
};
"""
COUNT_PERSIST = "window.asked = 0; navigator.storage.persist = async () => ++window.asked"


def test_a_killed_tab_loses_no_claim_bar_or_redo(open_page):
    page = open_page(init_script=COUNT_PERSIST)
    write(page, "A1 Q", "L12 E", "B1 Z")  # the last is refused
    claim(page, "F6")
    page.wait_for_function("window.asked === 1")
    context = page.context
    page.close()

    page = open_page(context=context)
    expect_mark(page, "F6", "#")
    press(page, "Accept")
    expect_scores(page, 1, 0)
    write(page, "K12 T")
    press(page, "Undo")
    page.close()

    page = open_page(context=context)
    tap(square(page, "B1"))
    expect(button(page, "Claim")).to_be_disabled()
    press(page, "Redo")
    expect_mark(page, "K12", "T")


def test_firefox_is_asked_to_keep_storage_only_at_a_backup(open_page):
    page = open_page(init_script=COUNT_PERSIST, user_agent=FIREFOX)
    write(page, "A1 T", "B1 E")
    open_from_menu(page, "My games")
    press(page, "Backup")
    assert page.evaluate("asked") == 0
    download(page, "Back up")
    assert page.evaluate("asked") == 1


def test_a_home_screen_app_saves_through_the_share_sheet_and_says_only_what_is_so(open_page):
    page = open_page(init_script=HOME_SCREEN_APP)
    open_from_menu(page, "My games")
    press(page, "Backup")
    page.evaluate("refusals = ['AbortError', 'NotAllowedError']")
    press(page, "Back up")
    expect(status(page)).to_have_text("Nothing was saved.")
    press(page, "Back up", "Save as file")  # the first tap no longer counted
    expect(status(page)).to_contain_text("Saved.")
    assert page.evaluate("shared.text()").startswith('{"Empty Squares backup"')


def test_two_tabs_follow_each_other_and_one_that_slept_catches_up_first(open_page):
    awake = open_page()
    asleep = open_page(context=awake.context, init_script=MISS_STORAGE_EVENTS)
    write(asleep, "L1 S")
    expect_mark(awake, "L1", "S")
    write(awake, "A12 E")
    asleep.wait_for_function("Object.values(localStorage).join().includes('A12 E')")
    expect_mark(asleep, "A12", ".")
    write(asleep, "F6 A")
    expect_mark(asleep, "A12", "E")
    expect_mark(asleep, "F6", ".")
    write(asleep, "F7 A")
    expect_mark(awake, "F7", "A")
    expect_board(awake, board(asleep))


def test_a_second_tab_follows_the_moves_and_the_settings(open_page):
    first = open_page()
    second = open_page(context=first.context)
    first.bring_to_front()  # a tab behind another gets one frame a second
    write(first, "A1 T", "B1 E")
    expect_mark(second, "B1", "E")
    open_from_menu(first, "Settings")
    tap(first.get_by_role("radio", name="Dark"))
    expect(second.locator("html")).to_have_attribute("data-theme", "dark")


def test_blocked_storage_is_announced_and_play_goes_on(open_page, axe):
    page = open_page(init_script=BLOCK_STORAGE)
    write(page, "A1 T", "B1 E")
    expect_mark(page, "B1", "E")
    expect(banners(page)).to_contain_text("not being saved")
    axe(page)
    open_from_menu(page, "Word lists")
    choose_file(page, "Add a file", b"tent\nnest\n")
    press(page, "Keep this list")
    expect(status(page)).to_contain_text("lasts for this visit")
    press(page, "Play with this list", "Start", "Start new game")
    tap(square(page, "A1"))
    expect(page.locator("[data-key]:visible")).to_have_text(list("ENST"))


def test_full_storage_is_announced_until_there_is_room(page):
    write(page, "A1 T")
    page.evaluate(FILL_STORAGE)
    write(page, "B1 E")
    expect(banners(page)).to_contain_text("not being saved")
    page.evaluate("localStorage.removeItem('f0')")
    write(page, "C1 N")
    expect(banners(page)).to_be_empty()
    assert any("write B1 E" in text for text in stored(page).values())


def test_deleting_a_game_makes_room_and_takes_the_banner_down(page):
    write(page, "A1 T")
    new_game(page, preset="Family")
    write(page, "B2 E")
    page.evaluate(FILL_STORAGE)
    write(page, "E5 S")
    expect(banners(page)).to_contain_text("not being saved")
    open_from_menu(page, "My games")
    tap(page.locator("dialog .list-row:not(:has([aria-current]))").get_by_label("Delete"))
    press(page, "Delete")
    expect(banners(page)).to_be_empty()
    assert any("write E5 S" in text for text in stored(page).values())


def test_damaged_and_newer_saves_are_reported_and_kept(page, ready, axe):
    write(page, "A1 T")
    key, text = next(item for item in stored(page).items() if ":game:" in item[0])
    for spoiled, fault in [
        (text.replace('"version":', '"version":9'), "comes from a newer release"),
        (text[:50], "is damaged"),
        (text.replace("write A1", "wrote A1"), "is damaged"),
    ]:
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, spoiled])
        page.reload()
        expect(banners(ready(page))).to_contain_text(fault)
    write(page, "B2 E")
    assert stored(page)[key] == spoiled
    open_from_menu(page, "My games")
    assert download(page, "Save as file")[1].decode() == spoiled
    axe(page)
    press(page, "Delete this save", "Delete")
    expect(banners(page)).to_be_empty()


def test_my_games_resumes_tallies_replays_and_deletes(page, axe):
    write(page, "A1 T")
    new_game(page, preset="Family")
    write(page, "B2 E")
    open_from_menu(page, "Resign")
    press(page, "Resign")
    open_from_menu(page, "My games")
    expect(game_rows(page)).to_contain_text(["Red to play", "Blue won"])
    axe(page)
    tap(game_rows(page).first)
    expect_mark(page, "A1", "T")
    open_from_menu(page, "My games")
    tap(button(page, "Delete Blue v Red").first)
    press(page, "Delete")
    expect(game_rows(page)).to_have_count(1)
    press(page, "Close")
    expect_mark(page, "A1", ".")
    assert not any("write A1 T" in text for text in stored(page).values())


def test_a_backup_carries_games_lists_and_settings_to_another_device(open_page, axe):
    old = open_page()
    open_from_menu(old, "Word lists")
    choose_file(old, "Add a file", "größe\nsüße\n".encode())
    press(old, "Keep this list", "Play with this list", "Start")
    write(old, "A1 G")
    open_from_menu(old, "Settings")
    tap(old.get_by_role("radio", name="Dark"))
    press(old, "Done")
    open_from_menu(old, "My games")
    press(old, "Backup")
    name, data = download(old, "Back up")
    old.close()

    new = open_page()
    open_from_menu(new, "My games")
    press(new, "Backup")
    before = stored(new)
    choose_file(new, "Restore", data[:-20], name)
    expect(status(new)).to_contain_text("Nothing was restored")
    assert stored(new) == before
    choose_file(new, "Restore", data, name)
    expect(status(new)).to_have_text("Restored. 1 game added. 1 word list.")
    expect(new.locator("html")).to_have_attribute("data-theme", "dark")
    axe(new)
    press(new, "Close")
    expect_mark(new, "A1", "G")
    write(new, "D1 ẞ")
    expect_mark(new, "D1", "ẞ")

    french = MemoryStorage()
    Settings(language="fr").save(french)
    open_from_menu(new, "My games")
    press(new, "Backup")
    choose_file(new, "Restore", "".join(finish(backing_up(french, []))).encode())
    expect(status(new)).to_have_text("Restored.")
    new.reload()
    expect(new.locator("html")).to_have_attribute("lang", "fr")


def test_the_page_says_that_a_crash_may_lose_moves_where_there_is_no_journal(open_page):
    page = open_page(init_script=BLOCK_JOURNAL)
    write(page, "G6 T")
    expect(banners(page)).to_contain_text("a crash may lose the last moves")
