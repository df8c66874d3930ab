"""The tutorial, and the meanings of the words that it shows."""

from playwright.sync_api import expect

from tests.e2e.moves import (
    board,
    button,
    claim,
    enter_word,
    expect_board,
    expect_mark,
    expect_scores,
    open_from_menu,
    press,
    square,
    write,
)


def says(page, headline, detail=""):
    expect(page.locator("#headline")).to_have_text(headline)
    expect(page.locator("#detail")).to_contain_text(detail)


def test_a_newcomer_goes_through_it_offline_and_ends_in_a_game(offline_page, axe):
    page = offline_page
    press(page, "Learn to play")
    says(page, "Write a letter", "finding squares where no letter fits")
    write(page, "A2 N")
    says(page, "N fits", "NAME could lie there")
    expect(square(page, "D2")).to_have_attribute("data-pencil", "E")
    press(page, "NAME")
    expect(page.get_by_role("dialog", name="NAME")).to_contain_text("a language unit")
    axe(page)

    press(page, "Close", "Next", "Hint")
    expect(square(page, "C3")).to_have_attribute("data-flag", "hint")
    claim(page, "C3")
    press(page, "Next")
    says(page, "A word must use a neighbour")
    axe(page)
    press(page, "Claim", "Next", "Challenge")
    enter_word(page, "TENT")
    expect_mark(page, "D6", "T")
    press(page, "Next")
    page.keyboard.press("s")
    press(page, "Next")
    page.keyboard.press("w")
    press(page, "Challenge")
    enter_word(page, "AWKWARD")
    expect_scores(page, 2, 0)
    press(page, "Next")
    claim(page, "C3")
    press(page, "I")
    says(page, "You win, 1 to 0", "both agree to stop")
    axe(page)
    press(page, "Play the computer")
    expect(page.locator("#rules-line")).to_contain_text("7 × 7 · whole words of 4+ letters")


def test_it_plays_by_keyboard_on_a_phone_and_leaves_the_game_alone(open_page, axe):
    page = open_page(size=(390, 844), color_scheme="dark")
    write(page, "G6 T")
    before = board(page)
    open_from_menu(page, "Tutorial")
    says(page, "Write a letter")
    onward = ["Enter", "Enter"]  # to the likeliest button, and press it
    empty = ["ArrowDown", "ArrowRight", "ArrowRight"]  # from A2
    lessons = [
        (["ArrowDown", "c"], "C fits"),
        ([*onward, *empty, *onward], "A point to you"),
        ([*onward, *onward], "A point to you"),
        ([*onward, *"tent", "Enter"], "You score 2"),
        ([*onward, "s"], "A safe letter"),
        ([*onward, "w", *"awkward", "Enter"], "Your trap worked"),
    ]
    for keys, headline in lessons:
        for key in keys:
            page.keyboard.press(key)
        says(page, headline)
        expect(page.locator("#announcer")).to_contain_text(headline)
    axe(page)
    press(page, "Back to game")
    expect_board(page, before)


def test_a_meaning_leads_to_the_stem_or_says_what_is_wrong(page, axe):
    write(page, "E6 E", "F6 N", "G6 T")

    def refute_with(name, word):
        claim(page, name)
        press(page, "Challenge")
        enter_word(page, word)
        press(page, word)
        return page.get_by_role("dialog", name=word)

    page.route("**/*.bin", lambda route: route.abort())
    dialog = refute_with("D6", "WENT")
    expect(dialog).to_contain_text("could not be loaded")
    axe(page)
    page.unroute("**/*.bin")
    press(page, "Done", "WENT")
    expect(dialog.get_by_role("heading", name="verb, from GO")).to_be_visible()
    expect(dialog.get_by_role("listitem")).to_have_count(3)
    page.keyboard.press("Escape")
    expect(button(page, "WENT")).to_be_focused()

    expect(refute_with("G7", "THAT")).to_contain_text("THAT counts, but")
    axe(page)


def test_a_first_visit_shows_a_challenge_over_a_playable_board_until_the_first_tap(page, ready):
    example = page.locator("#example p").last
    expect(example).to_be_visible()
    write(page, "F6 A")  # under the example's letters
    expect_mark(page, "F6", "A")
    expect(example).to_be_hidden()
    page.reload()
    expect_mark(ready(page), "F6", "A")
    expect(example).to_be_hidden()


def test_that_challenge_is_in_the_language_of_the_page(open_page):
    page = open_page(locale="fr-FR")
    expect(page.locator("#example .imagined")).to_have_text("E N T R")
    expect(page.locator("#example p").last).to_contain_text("ENTRAIDE")
