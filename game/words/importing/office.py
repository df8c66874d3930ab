"""Turns an Excel workbook or a Word document into lines of text, with tabs between cells."""

import struct
import zlib
from collections.abc import Sequence
from itertools import zip_longest
from pyexpat import ExpatError
from zipfile import BadZipFile

from game.words.importing.faults import Cause, NoWordListError
from game.words.importing.office_package import Lines, Package
from game.words.importing.text_file import Sheet
from game.work import Work

_MAX_SHEETS = 500
_LAST_ROW = 2**20  # Excel's
_BROKEN = (
    *(BadZipFile, zlib.error, struct.error, ExpatError),
    *(EOFError, LookupError, OverflowError, RuntimeError, ValueError),
)


def opening(pieces: Sequence[bytes]) -> Work[list[Sheet]]:
    """The sheets that hold anything. Raises NoWordListError for any other zip file."""
    try:
        package = Package(b"".join(pieces))
        yield
        if "xl/workbook.xml" in package.names:
            sheets = yield from _workbook(package)
        elif parts := [name for name in package.names if name.startswith("word/document")]:
            sheets = [(yield from _document(package, min(parts)))]
        else:
            other = "content.xml" in package.names or "Index/Document.iwa" in package.names
            raise NoWordListError(Cause.DOCUMENT if other else Cause.ARCHIVE)
    except NoWordListError:
        raise
    except _BROKEN:
        raise NoWordListError(Cause.DAMAGED) from None
    return [sheet for sheet in sheets if sheet.rows]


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

    for name in ("xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedStrings.xml"):
        if name in package.names:
            yield from package.parsing(name, ended)
    if len(listed) > _MAX_SHEETS:
        raise NoWordListError(Cause.TOO_LARGE)
    sheets = []
    for sheet in sorted(listed, key=lambda s: s.get("state", "visible") != "visible"):
        lines = yield from _rows(package, targets[sheet["id"]], strings)
        sheets.append(lines.sheet(sheet["name"]))
    return sheets


def _rows(package: Package, part: str, strings: list[str]) -> Work[Lines]:
    lines = Lines(package)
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
            package.spend(gap + len(value))
            cells.extend([""] * gap + [" ".join(value.replace("_x000D_", " ").split())])
        elif path[-1] == "row" and cells:
            line = "\t".join(cells)
            package.spend(-len(line))  # it was counted cell by cell
            number = min(int(attributes.get("r", 0)), _LAST_ROW)
            lines.add(line, max(0, number - lines.count - 1))
            cells.clear()

    yield from package.parsing(part, ended)
    return lines


def _column(cell: str) -> int:
    """0 for A1, and 27 for AB5."""
    number = 0
    for letter in filter(str.isalpha, cell[:3]):
        number = 26 * number + ord(letter) % 32
    return number - 1


def _document(package: Package, part: str) -> Work[Sheet]:
    lines = Lines(package)
    runs: list[str] = []
    cells: list[list[str]] = [[]]  # of a table's row, each with its lines
    marks = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}

    def ended(path: list[str], attributes: dict[str, str], text: str) -> None:
        tag = path[-1]
        if "Fallback" in path or "moveFrom" in path:  # second copies of what is elsewhere
            return
        if path[-2:-1] == ["r"]:
            runs.append(text if tag == "t" else marks.get(tag, ""))
        elif tag == "pStyle" and _is_title(attributes.get("val", "")):
            lines.titles.add(lines.count + 1)
        elif tag == "p":
            for line in "".join(runs).split("\n"):
                (cells[-1].append if "tc" in path else lines.add)(line)
            runs.clear()
        elif tag == "tc":
            cells.append([])
        elif tag == "tr":
            for row in zip_longest(*cells[:-1], fillvalue=""):
                lines.add("\t".join(" ".join(cell.split()) for cell in row))
            cells[:] = [[]]

    yield from package.parsing(part, ended)
    return lines.sheet("")


def _is_title(style: str) -> bool:
    """Word names its styles in the writer's language, without their accented letters."""
    return style.lower().startswith(("heading", "tit", "subtitle", "berschrift", "ttulo", "kop"))
