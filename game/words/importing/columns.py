"""The columns of a table, for a person to choose from."""

from collections import defaultdict

from game.words.importing.entries import content, is_filler
from game.words.importing.faults import Skipped
from game.words.importing.layout import EVERY_COLUMN, Layout, Shape
from game.words.importing.text_file import TextFile
from game.work import Work


def listing_columns(file: TextFile, layout: Layout) -> Work[dict[int, Skipped]]:
    """The entries of each column that holds text, or no columns if there is no choice."""
    if layout.shape not in (Shape.TABLE, Shape.FLOWING):
        return {}
    table = layout._replace(shape=Shape.TABLE)  # spaces then split a word from the rest
    found = defaultdict[int, Skipped](Skipped)
    for number, line in layout.lines(file):
        row = table.cells(table.label(content(line))[1]) if number > table.heading else []
        if len(row) > len(EVERY_COLUMN):
            return {}  # it is a list on one long line
        for place, cell in enumerate(row):
            if not is_filler(cell):
                found[place].add(cell)
        yield
    several = len(found) > 1 and any(column.count > 1 for column in found.values())
    return dict(sorted(found.items())) if several else {}
