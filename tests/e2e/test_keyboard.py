"""A physical keyboard plays the whole game."""

from playwright.sync_api import expect

from tests.e2e.moves import board, button, expect_mark, expect_scores, square, tap

KEYS = {"←": "ArrowLeft", "→": "ArrowRight", "↑": "ArrowUp", "↓": "ArrowDown", "⏎": "Enter"}


def keys(page, presses):
    for key in presses:
        page.keyboard.press(KEYS.get(key, "Escape" if key == "⎋" else key))


def test_a_game_by_arrows_letters_enter_and_escape(page):
    keys(page, "→e→n→t←←←")
    assert board(page).rows[0] == ".ENT........"
    expect(square(page, "A1")).to_be_focused()
    keys(page, "⏎⏎")
    expect_mark(page, "A1", "#")
    keys(page, "⏎⏎zzzz⏎⎋")
    expect(button(page, "Challenge")).to_be_visible()
    keys(page, "tent⏎")  # typing is itself a challenge
    expect_mark(page, "A1", "T")
    expect_scores(page, 2, 0)

    keys(page, "↓⏎⏎⏎←")
    expect(button(page, "Accept")).to_be_focused()
    keys(page, "⏎")
    expect_scores(page, 3, 0)
    keys(page, "⏎")  # the cursor is still on the claimed square
    expect(button(page, "Claim")).to_be_focused()
    keys(page, "⏎⏎⏎")  # Enter alone never passes
    expect(button(page, "Claim")).to_be_focused()
    keys(page, "←⏎" + "⏎←⏎")
    expect(page.locator("#headline")).to_have_text("Blue wins, 3 to 0")
    page.keyboard.press("Control+z")
    expect(page.get_by_role("alertdialog")).to_contain_text("Red ended the game")


def test_tab_selects_the_square_that_it_reaches(page):
    button(page, "Menu").focus()
    page.keyboard.press("Tab")
    keys(page, "t")
    expect_mark(page, "A1", "T")


def test_tab_reaches_two_players_on_a_first_visit(page):
    button(page, "Menu").focus()
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(button(page, "Two players")).to_be_focused()


def test_control_z_undoes_and_selects_the_square_again(page):
    keys(page, "→e→n")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    expect_mark(page, "B1", ".")
    page.keyboard.press("Control+Shift+Z")
    expect_mark(page, "B1", "E")
    page.keyboard.press("Control+z")
    keys(page, "a↓t")
    expect_mark(page, "B1", "A")
    expect_mark(page, "B2", "T")


def test_typing_in_one_burst_loses_nothing(page):
    page.evaluate(
        """() => {
            const press = (key) => document.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
            for (const letter of "apprentice") { press("ArrowRight"); press(letter); }
        }"""
    )
    assert board(page).rows[0] == ".APPRENTICE."


def test_a_letter_is_inked_and_saved_before_its_frame(page):
    square(page, "G6").tap()
    mark, saved = page.evaluate(
        """() => {
            document.querySelector("[data-key=T]").click();
            const { mark } = document.querySelector("[data-square=G6]").dataset;
            return [mark, Object.values(localStorage).join()];
        }"""
    )
    assert mark == "T"
    assert "write G6 T" in saved
    expect(page.locator("#headline")).to_have_text("Red to play")


def test_home_end_and_an_input_method_work_on_the_board(page):
    keys(page, "↓→")
    page.keyboard.press("End")
    expect(square(page, "L2")).to_be_focused()
    page.keyboard.press("Home")
    page.keyboard.insert_text("t")
    expect_mark(page, "A2", "T")

    tap(square(page, "C3"))
    browser = page.context.new_cdp_session(page)
    browser.send("Input.imeSetComposition", {"text": "q", "selectionStart": 1, "selectionEnd": 1})
    expect_mark(page, "C3", ".")
    browser.send("Input.insertText", {"text": "s"})
    expect(square(page, "C3")).to_have_text("S")
    keys(page, "→1")
    page.keyboard.insert_text("с")  # Cyrillic
    expect(page.locator("#detail")).to_contain_text("С is not a letter of this game")
    expect(square(page, "D3")).to_have_text("")


def test_a_held_enter_stops_at_the_claim_button(page):
    keys(page, "→")
    for _ in range(6):
        page.keyboard.down("Enter")
    expect(button(page, "Claim")).to_be_focused()
    expect_mark(page, "B1", ".")


def test_shortcuts_and_dialogs_keep_their_keys(page):
    keys(page, "→")
    page.keyboard.press("Control+a")
    button(page, "How to play").tap()
    keys(page, "a⎋")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_mark(page, "B1", ".")
