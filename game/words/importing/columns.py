"""The columns of a table: what each holds, and whether the last row adds them up."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.words.importing.entries import content, is_filler
from game.words.importing.layout import Layout, Shape
from game.words.importing.text_file import TextFile
from game.work import Work

_MAX_COLUMNS = 30  # a longer row is a list that was not wrapped
_EXAMPLES = 3
_ROUNDING = 0.005  # how far a sum may be from that of its rounded rows


class Column(NamedTuple):
    """A column that holds text."""

    place: int
    name: str  # from the heading, if there is one
    examples: list[str]
    entries: int


def surveying(file: TextFile, layout: Layout, sample: list[tuple[int, str]]) -> Work[list[Column]]:
    """The columns to choose between, or none if there is no choice."""
    if layout.shape not in (Shape.TABLE, Shape.FLOWING) or layout.labelled:
        return []
    if layout.separator == " ":
        layout = layout._replace(shape=Shape.TABLE)  # a word, and the rest of its line
    rows = list(_rows(layout, sample))
    examples: dict[int, list[str]] = {}
    for row in rows:
        for place, cell in row:
            examples.setdefault(place, []).append(cell[:30])
    if len(rows) < 2 or not 2 <= len(examples) <= _MAX_COLUMNS:
        return []
    counts: Counter[int] = Counter()
    for lines in file.batches():
        counts.update(place for row in _rows(layout, lines) for place, _ in row)
        yield
    names = layout.names if sum(map(bool, layout.names)) > 1 else ()
    return [
        Column(place, "".join(names[place : place + 1]), examples.get(place, [])[:_EXAMPLES], count)
        for place, count in sorted(counts.items())
    ]


def _rows(layout: Layout, lines: list[tuple[int, str]]) -> Iterator[list[tuple[int, str]]]:
    for number, line in lines:
        if number > layout.heading and (held := content(line)):
            row = layout.cells(layout.label(held)[1])
            yield [(place, cell) for place, cell in enumerate(row) if not is_filler(cell)]


def finding_total(file: TextFile, layout: Layout) -> Work[int]:
    """The number of a table's last line if that adds up the others, or 0. TOTAL is a word too."""
    end, last = 0, ""
    for lines in file.batches() if layout.shape is Shape.TABLE else ():
        end, last = next((line for line in reversed(lines) if content(line[1])), (end, last))
        yield
    if not last or (total := layout.total(content(last))) is None:
        return 0
    rows, added = 0, 0.0
    for lines in file.batches():
        for number, line in lines:
            if layout.heading < number < end and (held := content(line)):
                amount = layout.amount(held)
                rows, added = rows + (amount is not None), added + (amount or 0)
        yield
    return end if rows > 1 and abs(added - total) <= abs(total) * _ROUNDING else 0
