"""Playing with a word list of one's own."""

from playwright.sync_api import expect

from game.words.importing.text_file import ENCODINGS
from tests.e2e.devices import banners, choose_file, download, status
from tests.e2e.moves import expect_mark, open_from_menu, press, square, tap, write
from tests.unit.office_files import workbook
from tests.unit.test_word_file import case

TURKISH = "# kelimeler\nılık\niyilik\nışık\nbir iki\n<b>x\n".encode("utf-16")


def word(page, name):
    return page.get_by_role("group").get_by_role("button", name=name, exact=True).first


def add_list(page, data, name="words.txt"):
    open_from_menu(page, "Word lists")
    choose_file(page, "Add a file", data, name)
    press(page, "Keep this list")
    expect(status(page)).to_contain_text("Added")


def test_a_list_is_previewed_played_with_kept_and_missed(open_page, ready, axe):
    page = open_page(locale="tr-TR")
    open_from_menu(page, "Word lists")
    choose_file(page, "Add a file", b"%PDF-1.7\n")
    expect(status(page)).to_contain_text("not a word list: it is a PDF")
    choose_file(page, "Add a file", TURKISH, "Türkçe.txt")
    expect(page.get_by_role("heading", name="3 taken, 2 skipped")).to_be_visible()
    expect(page.get_by_text("<b>x")).to_be_visible()
    axe(page)
    press(page, "Keep this list", "Play with this list", "Start")
    expect(page.get_by_role("dialog")).to_have_count(0)
    write(page, "A1 İ")

    page.reload()
    square(ready(page), "C1").tap()
    expect(page.get_by_text("“Türkçe”")).to_be_visible()
    expect(page.locator("#keys button:visible")).to_contain_text(list("IİŞ"))
    page.keyboard.press("i")
    expect_mark(page, "C1", "İ")

    open_from_menu(page, "Word lists")
    press(page, "Türkçe 3 words")
    name, data = download(page, "Save as file")
    press(page, "Back", "Delete Türkçe", "Delete")
    expect(status(page)).to_have_text("Deleted.")
    page.reload()
    expect(banners(ready(page))).to_contain_text("“Türkçe”, which was deleted")
    expect_mark(page, "C1", "İ")
    add_list(page, data, name)
    expect(status(page)).to_have_text("Added, with 3 words.")
    expect(banners(page)).to_be_empty()


def test_a_list_that_the_browser_lost_does_not_turn_into_english(page):
    add_list(page, b"tent\nnest\n")
    page.evaluate("new Promise((go) => indexedDB.deleteDatabase('empty-squares').onsuccess = go)")
    press(page, "Play with this list", "Start")
    expect(page.get_by_role("dialog", name="New game")).to_contain_text("lacks the list’s words")


def test_words_can_be_typed_and_looked_through(page, ready, axe):
    open_from_menu(page, "Word lists")
    tap(page.get_by_text("Type or paste words"))
    page.get_by_role("textbox", name="Words").fill("people, because, friend, where")
    page.reload()
    open_from_menu(ready(page), "Word lists")
    press(page, "Go on with the typed words", "Add these words", "PEOPLE")
    expect(word(page, "PEOPLE")).to_have_attribute("aria-pressed", "false")
    page.get_by_role("textbox", name="Name").fill("Week 3")
    press(page, "Keep this list")
    expect(status(page)).to_have_text("Added, with 3 words.")
    axe(page)
    tap(page.get_by_role("button", name="Week 3 3 words"))
    press(page, "See and edit the words")
    expect(word(page, "BECAUSE")).to_be_visible()
    expect(word(page, "PEOPLE")).to_have_count(0)


def test_a_workbook_and_an_old_code_page_are_read_offline(offline_page):
    page = offline_page
    open_from_menu(page, "Word lists")
    rows = [["French", "English"], ["le chat", "cat"], ["l’école", "school"]]
    choose_file(page, "Add a file", workbook({"Week 1": rows}), "class.xlsx")
    expect(word(page, "ÉCOLE")).to_be_visible()
    tap(page.get_by_role("switch", name="English"))
    expect(word(page, "SCHOOL")).to_be_visible()
    expect(page.get_by_role("switch", name="English")).to_be_focused()
    press(page, "Cancel")
    choose_file(page, "Add a file", case("polish-latin2.dic"))
    expect(word(page, "ŁÓDKA")).to_be_visible()
    for encoding in ENCODINGS:  # each needs a part of the standard library
        page.get_by_role("combobox", name="The encoding is a guess").select_option(encoding)
        expect(status(page)).not_to_contain_text("Reading")
    page.get_by_role("combobox", name="The encoding is a guess").select_option("cp1252")
    expect(word(page, "KOÑ")).to_be_visible()


def test_new_game_works_by_keyboard_and_keeps_the_focus(page, axe):
    press(page, "Two players")
    expect(page.get_by_role("radio", name="Short")).to_be_checked()
    page.get_by_role("radio", name="A friend").focus()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("radio", name="Doodle")).to_be_checked()
    page.keyboard.press("ArrowLeft")
    tap(page.get_by_text("Custom", exact=True))
    tap(page.get_by_role("switch", name="Clock"))
    axe(page)
    page.get_by_role("textbox", name="Player 1 name").focus()
    page.keyboard.type("Ann\nBo")
    expect(page.get_by_role("combobox", name="Minutes for Bo")).to_have_value("5")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Start")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("gridcell")).to_have_count(64)
    expect(page.get_by_text("Ann to play").first).to_be_visible()


def test_a_typed_word_shows_the_lists_own_capitals(page):
    add_list(page, '{"words": ["straße", "größe", "<b>süße</b>"]}'.encode(), "words.json")
    expect(status(page)).to_have_text("Added, with 3 words.")
    press(page, "Play with this list", "Start")
    expect(page.get_by_role("dialog")).to_have_count(0)
    square(page, "A1").tap()
    press(page, "Word")
    page.keyboard.type("straße")
    assert page.locator("#word").input_value().upper() == "STRAẞE"
