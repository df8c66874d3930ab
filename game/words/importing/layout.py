"""Where the words stand in the lines of a word file."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.words.importing.entries import bare, is_filler, is_label, listed, unmarked, unwrapped
from game.words.importing.layout_words import ARTICLES, PARTS
from game.words.importing.tables import cells, whole_rows
from game.words.importing.text_file import TextFile

EVERY_COLUMN = frozenset(range(30))  # a longer row is a list that was not wrapped

_NUMBERED_PART = re.compile(r"(([A-Z]\w+) \d+)(?:[.)]| [-–])? +(?=[^\W\d])")


class Shape(Enum):
    """What a line holds."""

    SINGLE = auto()  # one entry
    TABLE = auto()  # cells, of which some are words
    FLOWING = auto()  # several words
    HUNSPELL = auto()  # a stem and its flags


class Layout(NamedTuple):
    """What the first lines of a file show about all of them."""

    shape: Shape = Shape.SINGLE
    separator: str = "\t"  # in a table, a space splits only the word from its meaning
    heading: int = 0  # the lines up to this number are about the words, not words themselves
    names: tuple[str, ...] = ()  # what the heading calls each column
    columns: frozenset[int] = frozenset([0])
    loose: bool = True  # a row with nothing in those columns gives its first word
    bullet: str = ""  # each line starts with this, or with any marker if it is a space
    labelled: bool = False  # a line may start "Week 1:"
    prose: bool = True  # many phrases show that it is no list, unless every line has cells
    counts: bool = False  # a number may follow a word. Otherwise "Week 3" is a title

    def lines(self, file: TextFile) -> Iterator[tuple[int, str]]:
        """A file's lines with their numbers. A row of a table is one line."""
        lines = file.lines(self.separator if self.shape is Shape.FLOWING else "")
        return whole_rows(lines, self.separator.replace(" ", "\t"))

    def label(self, line: str) -> tuple[str, str]:
        """A line's label, if it has one, and the rest without its bullet."""
        if self.bullet:
            line = unmarked(line, capitals=True).lstrip(self.bullet + " ")
        return split_label(line) if self.labelled else ("", line)

    def cells(self, line: str) -> list[str]:
        """The cells of a line that has no label."""
        if self.separator != " ":
            return cells(line, self.separator)
        words = line.split() if self.shape is Shape.FLOWING else word_and_rest(line)
        return [unwrapped(word.rstrip(",;:")) for word in words]

    def fields(self, line: str) -> list[str]:
        """What stands where the words of a line should be."""
        if self.shape is Shape.HUNSPELL:  # without flags, or fields such as po:noun
            stem = line.strip().partition("\t")[0].partition("/")[0].split()
            return [" ".join([part for part in stem if ":" not in part])] if stem else []
        if self.separator == " " and is_label(line) and line.count(" ") < 2:
            return [line]
        if self.shape is Shape.FLOWING:
            if line.endswith(".") and line.count(".") == 1 and self.separator in line:
                line = line[:-1]
            filled = [cell for cell in self.cells(line) if not is_filler(cell)]
            return [part for cell in filled for part in listed(cell)] or [line.strip()]
        row = self.cells(line)
        own = [cell for place, cell in enumerate(row) if cell and place in self.columns]
        if self.loose and all(map(is_filler, own)):
            return [next((cell for cell in row if not is_filler(cell)), line.strip())]
        return own

    def word(self, field: str) -> str:
        """The word in a field."""
        return field if self.shape is Shape.HUNSPELL else bare(field, counts=self.counts)


def split_label(line: str) -> tuple[str, str]:
    """What stands before a colon, or a numbered title such as "Week 1", and the rest."""
    label, colon, rest = line.partition(":")
    if colon and "," not in label:
        return label.strip(), rest.strip()
    part = _NUMBERED_PART.match(line)
    return (part[1], line[part.end() :]) if part and part[2].lower() in PARTS else ("", line)


def word_and_rest(line: str) -> list[str]:
    """A line's first word, with any article before it, and the rest of the line."""
    words = line.split()
    size = 2 if words and words[0].lower() in ARTICLES else 1
    while not line.isupper() and all(w.isupper() and w[1:].isalpha() for w in words[: size + 1]):
        if (size := size + 1) >= len(words):  # as in: ICE CREAM a cold sweet
            break
    return [" ".join(words[:size]), " ".join(words[size:])]
