"""What comes out of the printer, read back from a PDF."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.e2e.moves import open_from_menu, press, tap


def printed(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [" ".join(own.extract_text().split()) for own in pages]


def test_a_blank_grid_and_its_rules_fill_one_page(open_page, axe):
    page = open_page(color_scheme="dark", init_script="print = () => { window.printed = true }")
    open_from_menu(page, "Print")
    for preset, side, rule in [
        ("Family", 6, "Only everyday words"),
        ("Short", 8, "It must be whole"),
        ("Classic", 12, "Other letters"),
    ]:
        tap(page.get_by_role("radio", name=preset))
        expect(page.locator("#paper td")).to_have_count(side * side)
        for paper in ("A4", "Letter"):
            (text,) = printed(page, paper)
            assert rule in text
            assert "The higher score wins" in text
            assert "Name Initials Score" in text
            assert "New game" not in text
    axe(page)
    press(page, "Print")
    page.wait_for_function("window.printed")
    press(page, "Close")
    assert "The higher score wins" not in "".join(printed(page, "A4"))
