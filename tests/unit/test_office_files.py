"""Word lists in Excel and Word files."""

import random

import pytest

from game import Lexicon
from game.words.importing import office_package
from game.words.importing.faults import Cause, NoWordListError, Reason
from tests.unit.office_files import document, paragraph, table, workbook, zipped
from tests.unit.test_word_file import read, words

TABLE = [["Spring term"], [], [None, "No.", "Word", "Meaning"]]
TABLE += [[None, 1, "tent", "a shelter,\nof cloth"], [None, 2, "café", None], [None, 3, "x-ray"]]


def test_a_workbook_is_read_from_its_first_filled_sheet():
    file = read(workbook({"Blank": [[None]], "Words": TABLE, "Notes": [["homework"]]}))
    assert words(file) == {"TENT", "CAFÉ"}
    assert file.skipped[Reason.JOINED].examples == [(6, "x-ray")]
    assert file.sheets == [("Words", 5), ("Notes", 1)]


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
    assert file.skipped[Reason.HEADING].examples == [(1, "Animals")]


def test_a_documents_table_has_columns():
    data = document(table(["Meaning", "Word"], ["a shelter", "tent"], ["", "mesa"]))
    assert set(Lexicon.from_bytes(data)) == {"TENT", "MESA"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"words.txt": "tent"}), Cause.ARCHIVE),
        (zipped({str(number): "" for number in range(5001)}), Cause.ARCHIVE),
        (zipped({"content.xml": ""}), Cause.DOCUMENT),
        (document(), Cause.NO_WORDS),
        (document(paragraph("tent"))[:-30], Cause.DAMAGED),
        (document(paragraph("&a;"), prologue='<!DOCTYPE d [<!ENTITY a "tent">]>'), Cause.DAMAGED),
        (document("<a>" * 500 + "</a>" * 500), Cause.DAMAGED),
        (document(f'<a b="{"c" * 2**21}"/>'), Cause.DAMAGED),
        (workbook({"Words": '<row><c t="s"><v>7</v></c></row>'}), Cause.DAMAGED),
        (
            workbook(
                {"Words": '<row><c t="s"><v>0</v></c></row>' * 300}, [f"<t>{'a' * 10**5}</t>"]
            ),
            Cause.TOO_LARGE,
        ),
    ],
    ids=lambda value: getattr(value, "name", "file"),
)
def test_a_file_that_cannot_be_read_is_refused_for_its_cause(data, cause):
    with pytest.raises(NoWordListError) as refusal:
        Lexicon.from_bytes(data)
    assert refusal.value.cause is cause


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
        except NoWordListError:
            refused += 1
    assert refused > 300
