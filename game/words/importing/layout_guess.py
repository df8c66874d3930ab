"""Guesses a file's layout from its first lines. A person can overrule it in the preview."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

from game.words.importing import entries
from game.words.importing.entries import SEPARATORS, bare, is_filler, is_label, is_number, listed
from game.words.importing.headings import are_labels, heading_row, says_word
from game.words.importing.layout import EVERY_COLUMN, Layout, Shape, split_label, word_and_rest
from game.words.importing.layout_words import ARTICLES, LITTLE_WORDS
from game.words.importing.tables import cells, whole_rows
from game.words.importing.text_file import TextFile
from game.work import Work

_SAMPLE, _SAMPLE_LINES = 2000, 100  # the first in characters
_EXPLAINED = re.compile(r"[^\t,;|]+?(?: [-–=] |—|\w- |: |:[^\W\d]|  +[^\W\d]+ \S)[^\t]*$")
_NUMBERED_ACROSS = re.compile(r" *\d+[.)] +\S+(?:\s+\d+[.)] +\S+)+")
_STEM_COUNT = re.compile(r"\d+|\d{4,}\t\d")
_STEM_AND_FLAGS = re.compile(r"\s*[^\W\d]+/(?=\w*[A-Z\d])\w+\s*")


def guessing(
    text: TextFile, columns: frozenset[int] | None, *, heading: bool | None
) -> Work[Layout]:
    """The layout of a text, with the columns and the heading if those are chosen."""
    sample, size = list[tuple[int, str]](), 0
    for number, line in text.lines():  # however long a licence stands above the words
        if (held := entries.content(line)) and not entries.is_title(held):
            sample.append((number, held))
            size += len(held)
        if (size > _SAMPLE and len(sample) > 1) or len(sample) == _SAMPLE_LINES:
            break
        yield
    sample = list(whole_rows(iter(sample), _separator([line for _, line in sample])))
    lines = [line for _, line in sample]
    counted = len(lines) > 1 and _STEM_COUNT.fullmatch(lines[0].strip(" \t,;"))
    tabular = _most(lambda line: "," in line.partition("/")[0] and line[0] != "\t", lines)
    if (counted and not tabular) or _most(_STEM_AND_FLAGS.fullmatch, lines):
        return Layout(Shape.HUNSPELL, heading=sample[0][0] if counted else 0)
    layout = Layout(bullet=_bullet(lines))
    layout = layout._replace(labelled=_labelled([layout.label(line)[1] for line in lines]))
    yield
    sample = [(number, rest) for number, line in sample if (rest := layout.label(line)[1])]
    layout = _with_separator(layout, [line for _, line in sample if not is_label(line)])
    yield
    rows = [layout.cells(line) for _, line in sample]
    at = heading_row(rows) if layout.separator != " " or layout.shape is Shape.TABLE else None
    if rows and heading is not None:
        at = (at or 0) if heading else None
    if at is not None:
        layout = layout._replace(heading=sample[at][0], names=tuple(rows[at]))
        sample, rows = sample[at + 1 :], rows[at + 1 :]
    yield
    lines = [line for _, line in sample]
    if columns is not None:
        layout = layout._replace(shape=Shape.TABLE, columns=columns, loose=False)
    elif layout.shape is Shape.TABLE:
        layout = _with_columns(layout, rows, lines)
    if layout.shape is Shape.FLOWING or layout.columns == EVERY_COLUMN:
        layout = layout._replace(shape=Shape.FLOWING, columns=EVERY_COLUMN)
    yield
    fields = [field for line in lines for field in layout.fields(line)]
    counts = _most(lambda field: " " in field and is_number(field.split()[-1]), fields)
    return layout._replace(counts=counts)


def _share(test: Callable[[Any], object], items: Sequence[Any]) -> float:
    return sum(bool(test(item)) for item in items) / (len(items) or 1)


def _most(test: Callable[[Any], object], items: Sequence[Any]) -> bool:
    return _share(test, items) > 0.5


def _is_word(field: str) -> bool:
    return entries.is_wordlike(bare(field))


def _separator(lines: list[str]) -> str:
    return max(SEPARATORS, key=lambda mark: sum(mark in line.lstrip() for line in lines))


def _bullet(lines: list[str]) -> str:
    if _most(lambda line: line.lstrip()[:1] == "-" and line.lstrip()[1:2].isalpha(), lines):
        return "-"
    plain = [line for line in lines if entries.unmarked(line, capitals=True) == line]
    heading = any("\t" in line.strip() for line in plain)  # over a column of numbers
    across = _most(_NUMBERED_ACROSS.fullmatch, lines)
    return " " if 2 * len(plain) < len(lines) and not (heading or across) else ""


def _labelled(lines: list[str]) -> bool:
    """Whether colons follow labels, as in "Pets: cat, dog", and not words: "cat: a pet"."""

    def lists_words(parts: tuple[str, str]) -> bool:
        label, rest = parts
        row = cells(rest.rstrip("."), "," if "," in rest or rest.count(";") < 2 else ";")
        fields = [part for cell in row for part in listed(cell)]
        several = len(fields) > 1 and _share(entries.is_wordlike, fields) > 0.7
        return several or is_label(label) or (are_labels([label]) and " " in rest)

    split = [parts for parts in map(split_label, lines) if all(parts) and "\t" not in parts[0]]
    mark = _separator(lines)
    if _most(lambda line: mark in line, lines) and not any(mark in rest for _, rest in split):
        return False  # they are titles in a table, such as "Unit 3: Animals"
    return _most(lists_words, split) and (5 * len(split) > len(lines) or len(lines) < 30)


def _with_separator(layout: Layout, lines: list[str]) -> Layout:
    """The layout with what splits the lines, if anything does."""
    if _most(lambda line: _NUMBERED_ACROSS.fullmatch(line) or line.count(" - ") > 2, lines):
        return layout._replace(shape=Shape.FLOWING, separator=" ")
    if _most(_EXPLAINED.match, lines):
        return layout  # any commas are in the meanings
    mark = _separator(lines)
    everywhere = _share(lambda line: mark in line.lstrip(), lines)
    firsts = [next((c for c in cells(line, mark) if not is_filler(c)), "") for line in lines]
    # A spreadsheet puts no space after its separator, and a sentence does.
    in_prose = mark != "\t" and _most(lambda line: f"{mark} " in line.partition('"')[0], lines)
    spaced = _most(lambda first: " " in bare(first, counts=True), firsts)
    if spaced and (everywhere <= 0.9 or in_prose):
        if _are_meanings(lines):
            return layout._replace(shape=Shape.TABLE, separator=" ")
        if _are_words([line.split() for line in lines]):
            return layout._replace(shape=Shape.FLOWING, separator=" ")
    if everywhere or layout.labelled:
        layout = layout._replace(prose=everywhere <= 0.9 or in_prose)
        return layout._replace(shape=Shape.TABLE, separator=mark if everywhere else ",")
    return layout


def _are_meanings(lines: list[str]) -> bool:
    """Whether each line is a word, a space and what the word means."""
    rows = [(bare(word), rest.split()) for word, rest in map(word_and_rest, lines) if rest]
    if len(rows) < max(2, 0.7 * len(lines)) or not _most(lambda row: _is_word(row[0]), rows):
        return False

    def explains(row: tuple[str, list[str]]) -> bool:
        word, rest = row
        if word.isupper() != " ".join(rest).isupper() or rest[0].lower() in ARTICLES:
            return True
        pair = len(rest) == 1 and not (word.istitle() and rest[0].istitle())  # unlike New York
        phrase = word.islower() and not LITTLE_WORDS.isdisjoint(rest)
        return not rest[0][0].isalpha() or (len(rows) > 2 and (pair or phrase))

    return _share(explains, rows) >= 0.6 and _share(lambda row: row[0] in LITTLE_WORDS, rows) < 0.1


def _are_words(rows: list[list[str]]) -> bool:
    """Whether the lines are words with spaces between, and not prose."""
    words = [word for row in rows for word in row if not is_filler(word)]
    little = [word.lower() for word in words if word.lower() in LITTLE_WORDS]
    stopped = bool(little) and any(word[-1] in ".?!" for word in words)
    prose = stopped or len(little) - len(set(little)) > len(words) / 20
    several = len(rows) == 1 or any(len(row) > 2 for row in rows)
    return several and not prose and _share(_is_word, words) >= 0.8


def _with_columns(layout: Layout, rows: list[list[str]], lines: list[str]) -> Layout:
    """A table's layout with the columns that hold its words."""
    named = [name for name in layout.names if name]
    firsts = [row[0] for row in rows]
    row_labels = not named and len(set(firsts)) == len(firsts) > 1 and all(map(is_label, firsts))
    flows = are_labels(named) if named[1:] else _is_wrapped(layout, rows, lines)
    if layout.labelled or row_labels or flows:
        return layout._replace(columns=EVERY_COLUMN)
    columns = list(zip_longest(*[row for row in rows if row[1:]], fillvalue=""))
    chosen: list[int] = []
    for at, (name, column) in enumerate(zip_longest(layout.names, columns, fillvalue="")):
        unheaded = not name and at - 1 in chosen and _most(_is_word, [*filter(None, column)])
        if named[1:] and (unheaded or says_word(str(name))):
            chosen.append(at)
    chosen = chosen or [at for at, column in enumerate(columns) if _holds_words(column)][:1]
    return layout._replace(columns=frozenset(chosen or [0]), loose=not named[1:])


def _holds_words(column: Sequence[str]) -> bool:
    """Whether any cell is a word, unless it is only a Total among numbers, or fills every row."""
    same = len(set(column)) == 1 and len(column) > 2  # as the name of an Anki deck does
    found = [bare(cell) for cell in column if len(cell) > 1 and not same]
    return any(map(entries.is_wordlike, found)) and not _most(re.compile(r"\d").search, found)


def _is_wrapped(layout: Layout, rows: list[list[str]], lines: list[str]) -> bool:
    """Whether the lines are one long list that was wrapped, rather than the rows of a table."""
    rows = [[cell for cell in row if cell] for row in rows if len(row) > 1]
    widest = max(map(len, rows), default=0)
    if layout.separator == " " or (layout.separator == "\t" and not layout.heading):
        return len(lines) == 1 and widest > 2
    fields = [part for row in rows for cell in row if not is_label(cell) for part in listed(cell)]
    if _share(lambda field: _is_word(field.rstrip(".")), fields) < 0.8:
        return False  # there are scores or meanings
    if len(rows) > 3 and any(3 * len(set(c)) <= 2 * len(rows) for c in zip(*rows, strict=False)):
        return False  # a column says "noun" or "verb"
    return widest > 2 or all(line.endswith(layout.separator) for line in lines[:-1])
