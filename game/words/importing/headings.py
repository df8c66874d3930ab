"""Tells a heading from the words below it. WORD is a word too, so its name alone is not enough."""

import re

from game.words.importing.entries import is_label, is_number, is_wordlike
from game.words.importing.layout_words import DAYS, HEADINGS, LANGUAGES, WORD_HEADINGS

_HEADING_ROWS = 5
_NO_NUMBER = ("", "-", "?", "na", "n/a", "nan", "null", "none")


def heading_row(rows: list[list[str]]) -> int | None:
    """Which of a file's first rows names the columns. A title may stand above it."""
    filled = [[cell for cell in row if cell] for row in rows]
    for at, row in enumerate(filled[:_HEADING_ROWS]):
        if any(map(is_number, row)):
            break
        below = [other for other in filled[at + 1 :] if other]
        if row[1:] and (_names_columns(row, below) or _heads_numbers(rows[at], rows[at + 1 :])):
            return at
    if filled[1:] and filled[0][1:] and filled[0][0].lower() in WORD_HEADINGS:
        return 0
    for at, row in enumerate(filled[:_HEADING_ROWS]):
        below = [other for other in filled[at + 1 :] if other]
        if len(row) == 1 and _heads_words(row[0], below):
            return at
        if row and is_wordlike(row[0]) and _has_usual_case(row[0], below):
            break
    return None


def says_word(name: str) -> bool:
    """Whether a heading says that its column has the words: "Word", "Target word" or "Word 2"."""
    return _last_word(name) in WORD_HEADINGS


def are_labels(names: list[str]) -> bool:
    """Whether each names a part of one list, as "Week 1" and "Monday" do."""
    days = set(map(str.lower, names))
    return all(map(is_label, names)) or any(days <= week for week in DAYS)


def _last_word(name: str) -> str:
    head = re.split(" (?:to|of|for|à|de|para) ", name.lower())[0]  # as in "Words to learn"
    words = re.findall(r"[^\W\d_]+", head)
    return words[-1] if 0 < len(words) < 3 and words[0] != "a" else ""


def _names_columns(row: list[str], below: list[list[str]]) -> bool:
    known = sum(_last_word(name) in HEADINGS for name in row)
    capitals = all(cell[0].isupper() for cell in row) and (
        (bool(below) and any(map(says_word, row[1:4]))) or not _has_usual_case(row[0], below)
    )
    labels = are_labels(row) and bool(below) and not are_labels(below[0][:1])
    return labels or 2 * known > len(row) or (known > 0 and capitals)


def _heads_numbers(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row has a name where the others have numbers."""
    if not below or not all(any(map(is_number, other)) for other in below):
        return False
    over = [cell for cell, under in zip(row, below[0], strict=False) if is_number(under)]
    return any(cell.lower() not in _NO_NUMBER and not cell.startswith("#") for cell in over)


def _heads_words(name: str, below: list[list[str]]) -> bool:
    """Whether a heading's name stands out from the words: by its capitals, or by their order."""
    first, *words = lower = [name.lower(), *(row[0].lower() for row in below)]
    if not words or first not in WORD_HEADINGS | LANGUAGES or words[0] in LANGUAGES:
        return False
    if not _has_usual_case(name, below) or all(len(row) > 2 for row in below):
        return True
    as_saved = lower == sorted(lower, key=lambda word: (len(word), word))
    return len(words) > 2 and words == sorted(words) and first > words[0] and not as_saved


def _has_usual_case(word: str, below: list[list[str]]) -> bool:
    """Whether a quarter or more of the words below have the same capitals."""
    entries = [row[0] for row in below if row[0].lower() not in WORD_HEADINGS]
    words = [word, *([*filter(is_wordlike, entries)] or entries)]
    own, *others = [(one[0].isupper(), one.isupper()) for one in words]
    return 4 * others.count(own) >= len(others)
