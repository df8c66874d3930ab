"""Finds the texts in a file: a workbook's sheets, the lists in JSON, or the file itself."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import Any

from game.errors import Refused
from game.words.importing import faults
from game.words.importing.headings import says_word
from game.words.importing.text_file import Sheet, TextFile, check_size, detected
from game.work import Work

_AROUND = re.compile(r"(?m)^ *(?:```|//|#).*")  # a chat's code fence, or a comment
_OTHER_TEXTS = {
    ("{\\rtf",): faults.NOT_TEXT,
    ("<!doctype", "<html", "<?xml"): faults.WEB_PAGE,
    ("empty squares record", '{"empty squares backup"'): faults.SAVED_GAME,
}


def finding_sheets(pieces: list[bytes]) -> Work[list[Sheet]]:
    """The texts in a file, one or more. Raises Refused if it has none."""
    check_size(sum(map(len, pieces)))
    if pieces and pieces[0].startswith((b"PK\x03\x04", b"PK\x05\x06")):  # a zip file
        from game.words.importing.office import reading_sheets

        return (yield from reading_sheets(pieces))
    return sheets_of(detected(pieces))


def sheets_of(text: TextFile) -> list[Sheet]:
    """A text, or the lists in it if it is JSON. Raises Refused for another format."""
    for openings, cause in _OTHER_TEXTS.items():
        if text.head().lower().startswith(openings):
            raise Refused(cause())
    return _json_sheets(text) or [Sheet(text)]


def likeliest(sheets: list[Sheet]) -> Sheet:
    """The first sheet that is at least half as long as any other, and so no cover."""
    most = max(sheet.rows for sheet in sheets)
    return next(sheet for sheet in sheets if 2 * sheet.rows >= most)


def _json_sheets(file: TextFile) -> list[Sheet]:
    """A table of the records and a list of the other entries, or neither if it is not JSON."""
    if not _AROUND.sub("", file.head()).lstrip().startswith(("[", "{")):
        return []
    text = _AROUND.sub("", "".join(file.chunks())).strip()
    for whole in (text, f"[{','.join(text.splitlines())}]"):  # or it has a value on each line
        with suppress(ValueError, RecursionError):
            found = list(_entries(json.loads(whole)))
            records = [entry for entry in found if isinstance(entry, dict)]
            names = list({name: None for record in records for name in record})
            table: list[Any] = [names, *([one.get(name) for name in names] for one in records)]
            rows = [entry for entry in found if isinstance(entry, list)]
            return [_sheet(one, one is table) for one in (table, rows) if any(one)]
    if '":' in text:  # as plain text, its names would be taken for its words
        raise Refused(faults.BAD_JSON())
    return []


def _entries(value: Any) -> Iterator[dict[str, Any] | list[Any]]:
    """Each record, and each row of cells, however deep it lies."""
    if isinstance(value, list):
        for item in value:
            fields = item.items() if isinstance(item, dict) else ()
            if any(says_word(name) and isinstance(one, list) for name, one in fields):
                yield from _entries(item)
            else:
                yield item if isinstance(item, dict | list) else [item]
    elif isinstance(value, dict) and value:
        parts = list(value.values())
        shared = set.intersection(*[set(one if isinstance(one, dict) else ()) for one in parts])
        if shared and parts[1:]:  # its names are the words, or the ids of records
            yield from _entries([{"id": name} | one for name, one in value.items()])
        elif lists := [one for one in parts if _holds_list(one) or not parts[1:]]:
            for one in lists:  # what stands beside them is about them
                yield from _entries(one)
        else:
            yield from map(list, value.items())


def _holds_list(value: Any) -> bool:
    nested = value.values() if isinstance(value, dict) else ()
    return isinstance(value, list) or any(map(_holds_list, nested))


def _sheet(rows: list[list[Any]], headed: bool) -> Sheet:
    lines = [
        "\t".join(" ".join(cell.split())[:80] if isinstance(cell, str) else "" for cell in cells)
        for row in rows  # a field that holds a list runs on down its column
        for cells in zip_longest(*[one if isinstance(one, list) else [one] for one in row])
    ]
    text = TextFile(["\n".join([*lines, ""]).encode(errors="replace")], headed=headed)
    return Sheet(text, "".join(lines[:1])[:30], len(rows))
