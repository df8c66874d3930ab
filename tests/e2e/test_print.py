"""What comes out of the printer, read back from a PDF."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from game import Board, Lexicon, legal_letters
from game.rules.presets import SHORT
from tests.e2e.moves import button, open_from_menu, press, tap

# Each mark's place in the drawing, whose squares are 100 units wide.
MARKS = """(page) => [...page.querySelectorAll("text.ink, path:not(:first-child)")].map((mark) => {
  const box = mark.getBBox();
  const at = (start, size) => Math.floor((start + size / 2) / 100);
  return [at(box.x, box.width), at(box.y, box.height), mark.textContent || "#"];
})"""


def printed(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [" ".join(own.extract_text().split()) for own in pages]


def choose(page, *options):
    for option in options:
        tap(page.get_by_role("radio", name=option))
    expect(button(page, "Print")).to_be_enabled()


def test_a_blank_grid_and_its_rules_fill_one_page(open_page, axe):
    page = open_page(color_scheme="dark", init_script="print = () => { window.printed = true }")
    open_from_menu(page, "Print")
    for preset, last_row, rule in [
        ("Family", 6, "3 letters"),
        ("Short", 8, "4 letters"),
        ("Classic", 12, "Other letters"),
    ]:
        choose(page, preset)
        for paper in ("A4", "Letter"):
            (text,) = printed(page, paper)
            assert rule in text
            assert "The higher score wins" in text
            assert f"{last_row - 1} {last_row} Name" in text
            assert "New game" not in text
    axe(page)
    press(page, "Print")
    page.wait_for_function("window.printed")
    press(page, "Close")
    assert "The higher score wins" not in "".join(printed(page, "A4"))


def test_a_puzzle_has_its_answers_on_a_second_page_offline(offline_page, axe):
    page = offline_page
    open_from_menu(page, "Print")
    choose(page, "Puzzle", "Hard")
    axe(page)
    task, answers = printed(page, "Letter")
    assert "For each ringed square" in task
    assert "Par is" in answers

    board = Board.blank(8, 8)
    for column, row, mark in page.locator(".preview svg").evaluate(MARKS):
        board = board.with_mark((column, row), mark)
    captions = page.locator("#paper .answer").all_text_contents()
    assert len(captions) == 7
    for caption in captions:
        name, word = caption.split()[0:3:2]
        letters = legal_letters(board, name, Lexicon.bundled(), SHORT.rules)
        assert bool(letters) == (word != "No")
        assert not letters or (word not in task and letters & set(word))
    assert len(printed(page, "A4")) == 2
