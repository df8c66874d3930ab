"""Where the words stand in the lines of a word file."""

import re
from enum import Enum, auto
from typing import NamedTuple

from game.words.importing.clues import PARTS, TOTALS
from game.words.importing.entries import (
    bare,
    cells,
    enumerated,
    is_filler,
    is_label,
    is_number,
    unmarked,
    unwrapped,
    without_article,
)

EVERY_COLUMN = -1

_NUMBERED_PART = re.compile(r"(([A-Z]\w+) \d+)[.)]? +(?=[^\W\d])")


class Shape(Enum):
    """What a line holds."""

    SINGLE = auto()  # one entry
    TABLE = auto()  # cells, of which one is the word
    FLOWING = auto()  # several words
    HUNSPELL = auto()  # a stem and its flags


class Layout(NamedTuple):
    """What the first lines of a file show about all of them."""

    shape: Shape = Shape.SINGLE
    separator: str = "\t"  # in a table, a space splits only the word from its meaning
    heading: int = 0  # the lines up to this number are about the words, not words themselves
    names: tuple[str, ...] = ()  # what the heading calls each column
    column: int = 0
    loose: bool = True  # a row with nothing in that column gives its first word
    bullet: str = ""  # each line starts with this, or with any marker if it is a space
    labelled: bool = False  # a line may start "Week 1:"
    counts: bool = False  # a number may follow a word. Otherwise "Week 3" is a title
    articles: bool = False
    stops: bool = False  # each entry ends in a full stop. Otherwise one marks an abbreviation

    def label(self, line: str) -> tuple[str, str]:
        """A line's label, if it has one, and the rest without its bullet."""
        if self.bullet:
            line = unmarked(line, capitals=True).lstrip(self.bullet + " ")
        return split_label(line) if self.labelled else ("", line)

    def cells(self, line: str) -> list[str]:
        """The cells of a line that has no label."""
        if self.separator != " ":
            return cells(line, self.separator)
        if self.shape is Shape.FLOWING:
            return [unwrapped(word.rstrip(",;")) for word in line.split()]
        return _word_and_meaning(line, articles=self.articles)

    def fields(self, line: str) -> list[str]:
        """What stands where the words of a line should be."""
        if self.shape is Shape.HUNSPELL:
            return _stems(line)
        if self.separator == " " and is_label(line) and line.count(" ") < 2:
            return [line]
        if self.shape is Shape.FLOWING:
            if line.endswith(".") and line.count(".") == 1 and self.separator in line:
                line = line[:-1]
            filled = [cell for cell in self.cells(line) if not is_filler(cell)]
            return [part for cell in filled for part in enumerated(cell)] or [line.strip()]
        if self.shape is Shape.TABLE and _ends_a_cell(line, self.separator):
            return []
        row = self.cells(line)
        own = row[self.column] if self.column < len(row) else ""
        if self.loose and (is_filler(own) or own == "o"):
            own = next((cell for cell in row if not is_filler(cell) and cell != "o"), line.strip())
        return [own] if own else []

    def word(self, field: str) -> str:
        """The word in a field."""
        if self.shape is Shape.HUNSPELL:
            return field
        word = bare(field, counts=self.counts, articles=self.articles)
        return word.removesuffix(".") if self.stops else word

    def total(self, line: str) -> float | None:
        """The sum in a row, if its word is one that a spreadsheet puts beside a sum."""
        labelled = any(cell.lower() in TOTALS for cell in self.cells(line))
        return self.amount(line) if labelled else None

    def amount(self, line: str) -> float | None:
        """The last number in a row."""
        numbers = list(filter(is_number, self.cells(line)))
        try:
            return float(numbers[-1].rstrip("%").replace(",", "."))
        except (IndexError, ValueError):
            return None


def split_label(line: str) -> tuple[str, str]:
    """What stands before a colon, or a numbered title such as "Week 1", and the rest."""
    label, colon, rest = line.partition(":")
    if colon and "," not in label:
        return label.strip(), rest.strip()
    if (part := _NUMBERED_PART.match(line)) and part[2].lower() in PARTS:
        return part[1], line[part.end() :]
    label, dash, rest = line.replace(" – ", " - ").partition(" - ")
    return (label, rest.strip()) if dash and is_label(label) else ("", line)


def _word_and_meaning(line: str, *, articles: bool) -> list[str]:
    words = line.split()
    size = 1
    if articles and without_article(pair := " ".join(words[:2]).rstrip(",")) == "".join(words[1:2]):
        return [pair, " ".join(words[2:])]
    if not line.isupper():  # ICE CREAM a cold sweet
        while all(word.isupper() and word.isalpha() and word[1:] for word in words[: size + 1]):
            if (size := size + 1) >= len(words):
                break
    return [unwrapped(" ".join(words[:size]).rstrip(",;:")), " ".join(words[size:])]


def _stems(line: str) -> list[str]:
    """The stem in a Hunspell line, without its flags or fields such as po:noun."""
    parts = line.strip().partition("\t")[0].partition("/")[0].split()
    return [" ".join([parts[0], *[part for part in parts[1:] if ":" not in part]])] if parts else []


def _ends_a_cell(line: str, separator: str) -> bool:
    """Whether a line is the rest of a quoted meaning that has a line break in it."""
    before, quote, after = line.partition('"')
    closes = bool(quote and before.strip()) and not before.rstrip(" ").endswith(separator)
    return closes and "\t" not in before and after[:1] in ("", separator) and '"' not in after
