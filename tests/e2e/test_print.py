"""What comes out of the printer, read back from a PDF."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from game import Board, Lexicon, legal_letters
from game.text import listed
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
        ("Classic", 12, "may stop among"),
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
    assert page.evaluate("window.printed")
    press(page, "Close")
    assert "The higher score wins" not in "".join(printed(page, "A4"))


def test_a_puzzle_has_its_answers_on_a_second_page_offline(offline_page, axe):
    page = offline_page
    open_from_menu(page, "Print")
    choose(page, "Puzzle", "Hard")
    axe(page)
    task, answers = printed(page, "Letter")
    assert "A word may stop among letters" in task
    assert "Ring the 4 empty squares" in task
    assert not re.search(r"[A-G][1-7]\b", task.partition("Ring")[2])

    board = Board.blank(7, 7)
    for column, row, mark in page.locator(".preview svg").evaluate(MARKS):
        board = board.with_mark((column, row), mark)
    empty = [str(at) for at in board.blanks() if not legal_letters(board, at, Lexicon.bundled())]
    # The PDF's reader takes some kerning for a space.
    assert f"The empty squares are {listed(empty)}.".replace(" ", "") in answers.replace(" ", "")

    choose(page, "Refute")
    task, answers = printed(page, "A4")
    word = re.search(r"([A-Z]{6,}) fits, from", answers)[1]
    assert word in Lexicon.bundled()
    assert word not in task
