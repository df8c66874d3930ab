"""The columns of a table, for a person to choose from."""

from itertools import islice
from typing import NamedTuple

from game.words.importing.entries import content, is_filler
from game.words.importing.layout import EVERY_COLUMN, Layout, Shape
from game.words.importing.text_file import TextFile
from game.work import Work

_EXAMPLES = 3
_ROWS_A_STEP = 100


class Column(NamedTuple):
    """A column that holds text."""

    place: int
    name: str  # from the heading, if there is one
    examples: list[str]
    entries: int


def listing_columns(file: TextFile, layout: Layout) -> Work[list[Column]]:
    """The columns to choose between, or none if there is no choice."""
    if layout.shape not in (Shape.TABLE, Shape.FLOWING):
        return []
    rows, found = layout.lines(file), dict[int, Column]()
    layout = layout._replace(shape=Shape.TABLE)  # spaces then split a word from the rest
    names = layout.names if sum(map(bool, layout.names)) > 1 else ()
    while batch := list(islice(rows, _ROWS_A_STEP)):
        for number, line in batch:
            row = layout.cells(layout.label(content(line))[1]) if number > layout.heading else []
            if len(row) > len(EVERY_COLUMN):
                return []  # it is a list on one long line
            for place, cell in enumerate(row):
                if not is_filler(cell):
                    _, name, seen, count = found.get(place) or (0, names[place:][:1], [], 0)
                    examples = [*seen, cell[:30]][:_EXAMPLES]
                    found[place] = Column(place, "".join(name), examples, count + 1)
        yield
    several = len(found) > 1 and any(column.entries > 1 for column in found.values())
    return sorted(found.values()) if several else []
