"""Tells a heading from the words below it. WORD is a word too, so the name alone is not enough."""

from game.words.importing.clues import (
    HEADINGS,
    LANGUAGES,
    LITTLE_WORDS,
    OTHER_HEADINGS,
    WEEKS,
    WORD_HEADINGS,
)
from game.words.importing.entries import is_label, is_number, is_wordlike

_HEADING_ROWS = 5
_NO_NUMBER = ("", "-", "?", "na", "n/a", "nan", "null", "none", "inf", "infinity")


def heading_row(rows: list[list[str]]) -> int | None:
    """Which of a file's first rows names the columns. A title may stand above it."""
    filled = [[cell for cell in row if cell] for row in rows]
    for at, row in enumerate(filled[:_HEADING_ROWS]):
        if any(map(is_number, row)):
            break
        below = [other for other in filled[at + 1 :] if other]
        if len(row) > 1 and (
            _names_columns(row, below) or _heads_numbers(rows[at], rows[at + 1 :])
        ):
            return at
    for at, row in enumerate(filled[:_HEADING_ROWS]):
        if len(row) == 1 and _heads_words(row[0], filled[at + 1 :]):
            return at
        if row and is_wordlike(row[0]) and _fits_in(row[0], filled[at + 1 :]):
            break
    return None


def word_column(names: list[str]) -> int | None:
    """The column that a heading says the words are in."""
    exact, loose = [name.lower() for name in names], list(map(_gist, names))
    for wanted, given in ((WORD_HEADINGS, exact), (LANGUAGES, exact), (WORD_HEADINGS, loose)):
        for place, name in enumerate(given):
            if name in wanted:
                return place
    return None


def are_labels(names: list[str]) -> bool:
    """Whether each names a part of one list, as "Week 1" and "Monday" do."""
    days = set(map(str.lower, names))
    return all(map(is_label, names)) or any(days <= week for week in WEEKS)


def _gist(name: str) -> str:
    """A heading in lower case, with "Target word" as "word"."""
    first, _, last = name.lower().partition(" ")
    return last if last in WORD_HEADINGS and first not in LITTLE_WORDS else name.lower()


def _names_columns(row: list[str], below: list[list[str]]) -> bool:
    names = list(map(_gist, row))
    known = sum(name in HEADINGS for name in names)
    both = not (WORD_HEADINGS.isdisjoint(names) or OTHER_HEADINGS.isdisjoint(names))
    if not below:
        return known == len(names) and not OTHER_HEADINGS.isdisjoint(names)
    if both or all(map(is_label, row)) or (are_labels(row) and not are_labels(below[0][:1])):
        return True
    if HEADINGS.issuperset(cell.lower() for cell in below[0]):
        return False  # a list of languages, say
    capitals = all(cell[0].isupper() for cell in row) and all(
        any(cell[0].islower() for cell in other) for other in below
    )
    return known > max(1, len(names) / 2) or (known > 0 and capitals)


def _heads_numbers(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row has a name where the others have numbers, and does not merely lack one."""
    if not below or not all(any(map(is_number, other)) for other in below):
        return False
    over = [cell for cell, under in zip(row, below[0], strict=False) if is_number(under)]
    return any(cell.lower() not in _NO_NUMBER and not cell.startswith("#") for cell in over)


def _heads_words(name: str, below: list[list[str]]) -> bool:
    """Whether a heading's name stands out from the words: by its capitals, or by their order."""
    words = [row[0] for row in below if row]
    if not words or name.lower() not in WORD_HEADINGS | LANGUAGES:
        return False
    if name.lower() in LANGUAGES and any(word.lower() in LANGUAGES for word in words):
        return False
    if not _fits_in(name, below) or all(len(row) > 2 for row in below):
        return True
    lower = [word.lower() for word in (name, *words)]
    by_length = lower == sorted(lower, key=lambda word: (len(word), word))  # as a list is saved
    return (
        len(words) > 2 and lower[1:] == sorted(lower[1:]) and lower[0] > lower[1] and not by_length
    )


def _fits_in(word: str, below: list[list[str]]) -> bool:
    """Whether a good part of the words below have the same capitals."""
    entries = [row[0] for row in below if row and row[0].lower() not in WORD_HEADINGS]
    cases = [_case(entry) for entry in [*filter(is_wordlike, entries)] or entries]
    return 4 * cases.count(_case(word)) >= len(cases)


def _case(word: str) -> tuple[bool, bool]:
    return word[0].isupper(), word.isupper()
