"""Turns an Excel workbook or a Word document into lines of text, with tabs between cells."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from pyexpat import ExpatError
from zipfile import BadZipFile

from game.errors import Refused
from game.words.importing import faults
from game.words.importing.layout_words import WORD_HEADINGS
from game.words.importing.office_package import Package
from game.words.importing.text_file import Sheet, TextFile
from game.work import Work

_MAX_SHEETS = 500
_TOP_ROWS = 5  # of a sheet, in which Word alone in its row is a heading
_MARKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "sym": " ", "noBreakHyphen": "-"}
# Word names its styles in the writer's language, without their accented letters.
_TITLE_STYLES = ("heading", "tit", "subtitle", "berschrift", "ttulo", "kop")
_BROKEN = (
    *(BadZipFile, zlib.error, struct.error, ExpatError),
    *(EOFError, LookupError, OverflowError, RuntimeError, ValueError),
)


def reading_sheets(pieces: Sequence[bytes]) -> Work[list[Sheet]]:
    """The sheets that hold anything. Raises Refused for any other zip file."""
    try:
        package = Package(b"".join(pieces))
        yield
        if "xl/workbook.xml" in package.names:
            sheets = yield from _workbook(package)
        elif parts := [name for name in package.names if name.startswith("word/document")]:
            sheets = [_sheet("", (yield from _document(package, min(parts))))]
        else:
            other = "content.xml" in package.names or "index/document.iwa" in package.names
            raise Refused(faults.NOT_TEXT() if other else faults.ARCHIVE())
    except Refused:
        raise
    except _BROKEN:
        raise Refused(faults.DAMAGED()) from None
    if not any(sheet.rows for sheet in sheets):
        raise Refused(faults.NO_WORDS())
    return [sheet for sheet in sheets if sheet.rows]


def _sheet(name: str, lines: bytearray) -> Sheet:
    return Sheet(TextFile([bytes(lines)]), name, lines.count(b"\n"))


def _workbook(package: Package) -> Work[list[Sheet]]:
    listed: list[dict[str, str]] = []
    targets: dict[str, str] = {}
    strings: list[str] = []
    runs: list[str] = []

    def ended(path: list[str], attributes: dict[str, str], text: str) -> None:
        if path[-1] == "sheet":
            listed.append(attributes)
        elif path[-1] == "Relationship":
            targets[attributes["Id"]] = "xl/" + attributes["Target"].removeprefix("/xl/")
        elif path[-1] == "t" and "rPh" not in path:  # that is a guide to pronunciation
            runs.append(text)
        elif path[-1] == "si":
            strings.append("".join(runs))
            runs.clear()

    for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedstrings.xml"):
        if name in package.names:
            yield from package.parsing(name, ended)
    if len(listed) > _MAX_SHEETS:
        raise Refused(faults.TOO_LARGE())
    sheets = []
    for sheet in listed:
        if sheet.get("state", "visible") == "visible":
            lines = yield from _rows(package, targets[sheet["id"]], strings)
            sheets.append(_sheet(sheet["name"], lines))
    return sheets


def _rows(package: Package, part: str, strings: list[str]) -> Work[bytearray]:
    lines = bytearray()
    cells: list[str] = []
    runs: list[str] = []

    def ended(path: list[str], attributes: dict[str, str], text: str) -> None:
        if path[-1] in ("v", "t") and "c" in path and "rPh" not in path:
            runs.append(text)
        elif path[-1] == "c" and (value := "".join(runs)):
            runs.clear()
            if attributes.get("t") == "s":
                value = strings[int(value)]
            elif attributes.get("t") == "b":  # Excel takes the words true and false for values
                value = "true" if value == "1" else "false"
            gap = max(0, _column(attributes.get("r", "")) - len(cells))
            package.spend(gap + len(value) + 1)
            cells.extend([""] * gap + [" ".join(value.replace("_x000D_", " ").split())])
        elif path[-1] == "row" and cells:
            title = (
                lines.count(b"\n", 0, 999) < _TOP_ROWS and "".join(cells).lower() in WORD_HEADINGS
            )
            lines.extend(("\t".join(cells) + ":" * title + "\n").encode())
            cells.clear()

    yield from package.parsing(part, ended)
    return lines


def _column(cell: str) -> int:
    """0 for A1, and 27 for AB5."""
    number = 0
    for letter in filter(str.isalpha, cell[:3]):
        number = 26 * number + ord(letter) % 32
    return number - 1


def _document(package: Package, part: str) -> Work[bytearray]:
    lines = bytearray()
    # By depth, since a text box puts paragraphs in a paragraph, and a table may hold a table.
    runs: defaultdict[int, list[str]] = defaultdict(list)
    rows: defaultdict[int, list[list[str]]] = defaultdict(lambda: [[]])  # each cell has lines
    titles: set[int] = set()

    def add(line: str) -> None:
        package.spend(len(line) + 1)
        lines.extend(f"{line}\n".encode() if line.strip() else b"")

    def ended(path: list[str], attributes: dict[str, str], text: str) -> None:
        tag, depth, row = path[-1], path.count("p"), rows[path.count("tr")]
        if "Fallback" in path or "moveFrom" in path:  # second copies of what is elsewhere
            return
        if path[-2:-1] == ["r"]:
            runs[depth].append(text if tag == "t" else _MARKS.get(tag, ""))
        elif tag == "pStyle" and attributes.get("val", "").lower().startswith(_TITLE_STYLES):
            titles.add(depth)
        elif tag == "p":
            held = "".join(runs.pop(depth, []))
            if depth in titles and "tc" not in path and held.strip():
                held = " ".join(held.replace(":", " ").split()) + ":"  # a title in plain text
            titles.discard(depth)
            for line in held.split("\n"):
                (row[-1].append if "tc" in path else add)(line)
        elif tag == "tc":
            row.append([])
        elif tag == "tr":
            for cells in zip_longest(*rows.pop(path.count("tr"))[:-1], fillvalue=""):
                add("\t".join(" ".join(cell.split()) for cell in cells))

    yield from package.parsing(part, ended)
    return lines
