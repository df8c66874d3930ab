"""What comes out of the printer, read back from a PDF."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from game import Board, Rules
from game.rules.presets import CLASSIC
from tests.e2e.moves import open_from_menu, press
from tests.e2e.stored import game_of, stored


def printed(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return [" ".join(own.extract_text().split()) for own in pages]


@pytest.mark.parametrize(
    ("preset", "rule"),
    [
        (CLASSIC, "Other letters"),
        (CLASSIC._replace(board=Board.blank(5, 20), rules=Rules(3, True, True)), "With bluffing"),
    ],
)
def test_a_blank_grid_and_the_games_rules_fill_one_page(open_page, preset, rule):
    script = stored(game_of(preset=preset)) + "print = () => { window.printed = true }"
    page = open_page(color_scheme="dark", init_script=script)
    open_from_menu(page, "Print")
    page.wait_for_function("window.printed")
    expect(page.locator("#paper td")).to_have_count(len(preset.board.squares))
    for paper in ("A4", "Letter"):
        (text,) = printed(page, paper)
        assert rule in text
        assert "Name Initials Score" in text
        assert "Settings" not in text
    page.emulate_media(media="print")
    cell = page.locator("#paper td").first.bounding_box()
    assert cell["width"] == pytest.approx(cell["height"], abs=2)
    page.emulate_media(media="screen")
    press(page, "Close")
    expect(page.locator("#paper")).to_have_count(0)
