"""Guesses a file's layout from its first lines."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from game.words.importing.clues import ARTICLES, LITTLE_WORDS
from game.words.importing.entries import (
    SEPARATORS,
    bare,
    cells,
    enumerated,
    is_filler,
    is_label,
    is_number,
    is_wordlike,
    unmarked,
    without_article,
)
from game.words.importing.headings import are_labels, heading_row, word_column
from game.words.importing.layout import EVERY_COLUMN, Layout, Shape, split_label
from game.work import Work

T = TypeVar("T")

_EXPLAINED = re.compile(r"[^\t,;|]+?(?: [-–=] |—|\w- |: |:[^\W\d])[^\t]*$")
_NUMBERED_ACROSS = re.compile(r" *\d+[.)] +\S+(?: +\d+[.)] +\S+)+")
_GAP_AFTER_WORD = re.compile(r" *\S+  +\S+(?: \S+)+")
_STEM_COUNT = re.compile(r"\d+|\d{4,}\t\d")


def guessing(
    sample: list[tuple[int, str]], column: int | None = None, *, heading: bool | None = None
) -> Work[Layout]:
    """The layout of these numbered lines, with the column and the heading if those are chosen."""
    lines = [line for _, line in sample]
    if not lines:
        return Layout()
    counted = bool(_STEM_COUNT.fullmatch(lines[0].strip(" \t,;"))) and len(lines) > 1
    tabular = _most(lambda line: "," in line.partition("/")[0] and line[0] != "\t", lines)
    if (counted and not tabular) or _most(_has_flags, lines):
        return Layout(Shape.HUNSPELL, heading=sample[0][0] if counted else 0)
    layout = Layout(bullet=_bullet(lines))
    layout = layout._replace(labelled=_labelled([layout.label(line)[1] for line in lines]))
    yield
    sample = [(number, rest) for number, line in sample if (rest := layout.label(line)[1])]
    layout = _split(layout, [line for _, line in sample])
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
    if layout.shape is Shape.TABLE:
        layout = _arranged(layout, rows, lines)
    if column == EVERY_COLUMN:
        layout = layout._replace(shape=Shape.FLOWING)
    elif column is not None:
        layout = layout._replace(shape=Shape.TABLE, column=column, loose=False)
    yield
    fields = [field for line in lines for field in layout.fields(line)]
    return layout._replace(
        counts=_most(_has_count, fields),
        articles=_have_articles(fields),
        stops=_most(lambda field: field.endswith("."), fields),
    )


def _share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(bool(test(item)) for item in items) / (len(items) or 1)


def _most(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return _share(test, items) > 0.5


def _has_flags(line: str) -> bool:
    stem, _, flags = line.strip().partition("/")
    return stem.isalpha() and flags.isalnum() and not flags.islower()


def _has_count(field: str) -> bool:
    return " " in field and is_number(field.rpartition(" ")[2])


def _is_word(field: str) -> bool:
    return is_wordlike(bare(field, articles=True))


def _side_by_side(line: str) -> bool:
    """Whether a line runs across a numbered list that is set in several columns."""
    return sum(unmarked(cell) != cell for cell in cells(line, "\t")) > 1


def _bullet(lines: list[str]) -> str:
    if _most(lambda line: line.lstrip()[:1] == "-" and line.lstrip()[1:2].isalpha(), lines):
        return "-"
    tabbed = [line for line in lines if "\t" in line.strip()]  # a heading keeps its first cell
    if _most(_side_by_side, lines) or _most(_NUMBERED_ACROSS.fullmatch, lines):
        return ""
    return " " if _most(_is_marked, lines) and all(map(_is_marked, tabbed)) else ""


def _is_marked(line: str) -> bool:
    return unmarked(line, capitals=True) != line


def _labelled(lines: list[str]) -> bool:
    """Whether colons follow labels, as in "Pets: cat, dog", and not words: "cat: a pet"."""

    def lists_words(parts: tuple[str, str]) -> bool:
        label, rest = parts
        listed = cells(rest.rstrip("."), "," if "," in rest or rest.count(";") < 2 else ";")
        fields = [part for cell in listed for part in enumerated(cell)]
        several = rest.count(" ") > (0 if are_labels([label]) else 1)
        if len(fields) == 1 and LITTLE_WORDS.isdisjoint(rest.split()) and several:
            fields = rest.split()
        return is_label(label) or (len(fields) > 1 and _share(is_wordlike, fields) > 0.7)

    split = [parts for parts in map(split_label, lines) if all(parts) and "\t" not in parts[0]]
    return _most(lists_words, split) and (5 * len(split) > len(lines) or len(lines) < 30)


def _have_articles(fields: list[str]) -> bool:
    """A dictionary has the odd "a priori" or "la carte", and a vocabulary list has many."""
    found = [entry for entry in map(bare, fields) if without_article(entry) != entry]
    sure = [entry for entry in found if not entry.lower().startswith(("a ", "de "))]
    return 10 * len(sure) >= max(1, len(fields)) or (
        len(found) > 1 and 3 * len(found) > len(fields)
    )


def _split(layout: Layout, lines: list[str]) -> Layout:
    """With what splits the lines, if anything does."""
    lines = [line for line in lines if not is_label(line)]
    if _most(_runs_across, lines):
        return layout._replace(shape=Shape.FLOWING, separator=" ")
    if _most(_EXPLAINED.match, lines):
        return layout  # any commas are in the meanings
    separator = max(SEPARATORS, key=lambda mark: sum(mark in line.lstrip() for line in lines))
    everywhere = _share(lambda line: separator in line.lstrip(), lines)
    firsts = [next((c for c in cells(line, separator) if not is_filler(c)), "") for line in lines]
    spaced = _share(lambda first: " " in bare(first, counts=True, articles=True), firsts)
    if spaced > 0.5 and not (everywhere > 0.9 and _in_cells(lines, separator)):
        rows = [line.split() for line in lines]
        if _are_meanings(rows) or (rows[1:] and _most(_GAP_AFTER_WORD.fullmatch, lines)):
            return layout._replace(
                shape=Shape.TABLE,
                separator=" ",
                articles=_have_articles([" ".join(row[:2]) for row in rows]),
            )
        if _are_words(rows):
            return layout._replace(shape=Shape.FLOWING, separator=" ")
    if everywhere or layout.labelled:
        return layout._replace(shape=Shape.TABLE, separator=separator if everywhere else ",")
    return layout


def _runs_across(line: str) -> bool:
    """Whether a line is "1. anchor  4. donkey", or four words or more with dashes between."""
    parts = line.replace(" – ", " - ").split(" - ")
    return bool(_NUMBERED_ACROSS.fullmatch(line)) or (len(parts) > 3 and all(map(_is_word, parts)))


def _in_cells(lines: list[str], separator: str) -> bool:
    """Whether a separator was put there by a spreadsheet, and is no mark in a sentence."""
    return separator == "\t" or not _most(
        lambda line: f"{separator} " in "".join(line.split('"')[::2]), lines
    )


def _are_meanings(rows: list[list[str]]) -> bool:
    """Whether each line is a word, a space and what the word means."""
    if _have_articles([" ".join(row[:2]) for row in rows]):
        rows = [row[1:] if row[0].lower() in ARTICLES and row[1:] else row for row in rows]
    heads = [row[0].lower() for row in rows]
    long = [row for row in rows if len(row) > 1]
    if len(long) < max(2, 0.7 * len(rows)) or not _most(_is_word, heads):
        return False

    def is_set_off(row: list[str]) -> bool:
        word, after = row[:2]
        capitals = word.isupper() and len(word) > 1 and not " ".join(row[1:]).isupper()
        return capitals or after.lower() in ARTICLES or not after[0].isalpha()

    if _share(is_set_off, long) >= 0.6 and not _most(LITTLE_WORDS.__contains__, heads):
        return True
    plain = all(is_wordlike(bare(head)) for head in heads[1:10] if not is_filler(head))
    if _share(LITTLE_WORDS.__contains__, heads) > 0.1 or len(long) < 3 or not plain:
        return False
    if _share(lambda row: len(row) == 2, long) > 0.8:
        return not _most(lambda row: row[0].istitle() and row[1].istitle(), long)
    explains = _most(lambda row: not LITTLE_WORDS.isdisjoint(row[1:]), long)
    words = [word.lower() for row in rows for word in row]
    ordered = heads == sorted(heads) and words != sorted(words) and len(set(map(len, rows))) > 1
    sentences = _most(lambda row: row[0].istitle() or row[-1].endswith("."), long)
    return (ordered and len(rows) > 3) or (
        explains and not sentences and len(set(heads)) == len(heads)
    )


def _are_words(rows: list[list[str]]) -> bool:
    """Whether the lines are words with spaces between, and not prose."""
    words = [word for row in rows for word in row if not is_filler(word)]
    little = [word.lower() for word in words if word.lower() in LITTLE_WORDS]
    prose = len(little) - len(set(little)) > len(words) / 20 or (
        bool(little) and any(word[-1] in ".?!" for word in words)
    )
    several = len(rows) == 1 or any(len(row) > 2 for row in rows)
    return several and not prose and _share(_is_word, words) >= 0.8


def _arranged(layout: Layout, rows: list[list[str]], lines: list[str]) -> Layout:
    """A table with its column of words, unless all its cells are words."""
    named = [name for name in layout.names if name]
    if (
        _most(_side_by_side, lines)
        or layout.labelled
        or (len(named) > 1 and are_labels(named))
        or (not named and _rows_have_labels(rows))
    ):
        return layout._replace(shape=Shape.FLOWING)
    if len(named) < 2 and layout.separator != " " and _flows(layout, rows, lines):
        return layout._replace(shape=Shape.FLOWING)
    if len(named) > 1 and (column := word_column(list(layout.names))) is not None:
        return layout._replace(column=column, loose=False)
    for column in range(max(map(len, rows), default=0)):
        filled = [row[column] for row in rows if row[column:] and row[column] and len(row) > 1]
        if _share(lambda cell: len(cell) > 1 and _is_word(cell), filled) >= 0.3:
            return layout._replace(column=column, loose=len(named) < 2)
    return layout


def _rows_have_labels(rows: list[list[str]]) -> bool:
    """Whether each row is a label of its own, such as "Week 1", and then words."""
    return len({row[0] for row in rows}) == len(rows) > 1 and all(
        is_label(row[0]) and all(map(_is_word, filter(None, row[1:]))) for row in rows
    )


def _flows(layout: Layout, rows: list[list[str]], lines: list[str]) -> bool:
    """Whether the lines are one long list that was wrapped, rather than the rows of a table."""
    rows = [[cell for cell in row if cell] for row in rows if len(row) > 1]
    widest = max(map(len, rows), default=0)
    if layout.separator == "\t" and not layout.heading:
        return len(lines) == 1 and widest > 2
    if len(rows) == 1:
        return not any(map(is_number, rows[0][1:2]))
    fields = [
        part for row in rows for cell in row if not is_label(cell) for part in enumerated(cell)
    ]
    if _share(lambda field: _is_word(field.rstrip(".")), fields) < 0.8:
        return False  # there are scores or meanings
    if len(rows) > 3 and any(3 * len(set(c)) <= 2 * len(rows) for c in zip(*rows, strict=False)):
        return False  # a column says "noun" or "verb"
    return widest > 2 or all(line.endswith(layout.separator) for line in lines[:-1])
