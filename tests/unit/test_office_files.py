"""Word lists in Excel and Word files."""

import random
from io import BytesIO
from zipfile import ZipFile

import pytest

from game import Lexicon
from game.errors import Refused
from game.words.importing import faults, office_package
from game.words.importing.faults import Reason
from game.words.importing.sheets import finding_sheets
from game.work import finish
from tests.unit.office_files import document, paragraph, table, workbook, zipped
from tests.unit.test_word_file import read, words

TABLE = [["Spring term"], [], [None, "No.", "Word", "Meaning"]]
TABLE += [[None, 1, "tent", "a shelter,\nof cloth"], [None, 2, "café", None], [None, 3, "x-ray"]]


def test_a_workbook_is_read_from_its_first_sheet_that_is_no_cover():
    data = workbook({"Blank": [[None]], "About": [["homework"]], "Words": TABLE, "More": TABLE * 2})
    assert words(read(data)) == {"TENT", "CAFÉ"}
    assert read(data).skipped[Reason.JOINED].entries == ["x-ray"]
    sheets = finish(finding_sheets([data]))
    assert [(one.name, one.rows) for one in sheets] == [("About", 1), ("Words", 5), ("More", 10)]


@pytest.mark.parametrize("renamed", [str.upper, lambda name: name.replace("shared", "Shared")])
def test_the_names_of_parts_ignore_case(renamed):
    with ZipFile(BytesIO(workbook({"Words": TABLE}))) as parts:
        data = zipped({renamed(name): parts.read(name) for name in parts.namelist()})
    assert set(Lexicon.from_bytes(data)) == {"TENT", "CAFÉ"}


def test_a_text_box_is_apart_from_the_paragraph_that_holds_it():
    box = f"<w:pict><w:txbxContent>{paragraph('mesa')}{paragraph('stem')}</w:txbxContent></w:pict>"
    data = document(paragraph("te", box, "nt"), paragraph("nest"))
    assert set(Lexicon.from_bytes(data)) == {"TENT", "MESA", "STEM", "NEST"}


@pytest.mark.parametrize("mark", ["tab", "ptab"])
def test_a_tab_mark_parts_two_words(mark):
    data = document(paragraph("tent", f"<w:{mark}/>", "mesa", f"<w:{mark}/>", "stem"))
    assert set(Lexicon.from_bytes(data)) == {"TENT", "MESA", "STEM"}


def test_a_table_in_a_table_loses_no_word():
    cell = paragraph("tent") + table(["mesa"], ["stem"]) + paragraph("nest")
    data = document(f"<w:tbl><w:tr><w:tc>{cell}</w:tc></w:tr></w:tbl>")
    assert set(Lexicon.from_bytes(data)) == {"TENT", "MESA", "STEM", "NEST"}


def test_every_way_to_hold_a_cells_text_is_read():
    cells = [
        '<c t="s"><v>0</v></c>',
        '<c t="inlineStr"><is><t>mesa</t></is></c>',
        '<c t="str"><f>LOWER(B1)</f><v>stem</v></c>',
        '<c t="b"><v>1</v></c>',
    ]
    rich = "<r><t>te</t></r><r><t>nt</t></r><rPh><t>no</t></rPh>"
    data = workbook({"Words": "".join(f"<row>{cell}</row>" for cell in cells)}, [rich])
    assert set(Lexicon.from_bytes(data)) == {"TENT", "MESA", "STEM", "TRUE"}


def test_a_document_gives_its_paragraphs_but_not_its_headings_or_deletions():
    data = document(
        paragraph("Animals", style="Heading1"),
        paragraph("bad", "ger", "<w:delText>s</w:delText>"),
        paragraph("otter", "<w:br/>", "stoat"),
        paragraph("e", "<w:noBreakHyphen/>", "mail"),
    )
    file = read(data)
    assert words(file) == {"BADGER", "OTTER", "STOAT"}
    assert file.skipped[Reason.HEADING].entries == ["Animals:"]


def test_a_documents_table_has_columns():
    data = document(table(["Meaning", "Word"], ["a shelter", "tent"], ["", "mesa"]))
    assert set(Lexicon.from_bytes(data)) == {"TENT", "MESA"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"words.txt": "tent"}), faults.ARCHIVE),
        (zipped({str(number): "" for number in range(5001)}), faults.ARCHIVE),
        (zipped({"content.xml": ""}), faults.NOT_TEXT),
        (document(), faults.NO_WORDS),
        (document(paragraph("tent"))[:-30], faults.DAMAGED),
        (document(paragraph("&a;"), prologue='<!DOCTYPE d [<!ENTITY a "tent">]>'), faults.DAMAGED),
        (document("<a>" * 500 + "</a>" * 500), faults.DAMAGED),
        (document(f'<a b="{"c" * 2**21}"/>'), faults.DAMAGED),
        (workbook({"Words": '<row><c t="s"><v>7</v></c></row>'}), faults.DAMAGED),
        (
            workbook(
                {"Words": '<row><c t="s"><v>0</v></c></row>' * 300}, [f"<t>{'a' * 10**5}</t>"]
            ),
            faults.TOO_LARGE,
        ),
    ],
    ids=lambda value: getattr(value, "name", "file"),
)
def test_a_file_that_cannot_be_read_is_refused_for_its_cause(data, cause):
    with pytest.raises(Refused) as refusal:
        Lexicon.from_bytes(data)
    assert str(refusal.value) == cause()


def test_a_part_is_not_inflated_past_the_limit(monkeypatch):
    monkeypatch.setattr(office_package, "_MAX_XML", 1000)
    with pytest.raises(ValueError, match="20 MB at most"):
        Lexicon.from_bytes(document(paragraph("tent"), " " * 1000))


def test_a_changed_byte_gives_the_same_words_or_a_refusal():
    dice, data, refused = random.Random(1), workbook({"Words": TABLE}), 0
    for _ in range(600):
        damaged = bytearray(data)
        damaged[dice.randrange(len(data))] = dice.randrange(256)
        try:
            assert set(Lexicon.from_bytes(damaged)) == {"TENT", "CAFÉ"}
        except Refused:
            refused += 1
    assert refused > 300
