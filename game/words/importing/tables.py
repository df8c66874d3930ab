"""Reads the rows and cells of a table, as a spreadsheet writes them."""

import csv
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from game.words.importing.entries import unwrapped

_LINES_IN_A_ROW = 50  # a quote that is still open after so many was never meant to close


@lru_cache(maxsize=1)  # a row is asked about several times
def cells(line: str, separator: str) -> list[str]:
    """The cells of one row, without their quotes and padding."""
    if line.count('"') % 2 or (line.count('"') == 2 and line[0] == line[-1] == '"'):
        line = line.replace('"', "")  # a stray quote, or a pair round a whole list
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return list(map(unwrapped, row)) or [""]


def whole_rows(lines: Iterator[tuple[int, str]], separator: str) -> Iterator[tuple[int, str]]:
    """The numbered lines, with those joined that a quoted cell runs across."""
    ahead: deque[tuple[int, str]] = deque()
    while first := ahead.popleft() if ahead else next(lines, None):
        number, line = first
        if line.count('"') % 2:
            ahead.extend(islice(lines, _LINES_IN_A_ROW - len(ahead)))
            texts = [line, *(text for _, text in ahead)]
            reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
            with suppress(csv.Error):
                next(reader)
                line = " ".join([line, *(ahead.popleft()[1] for _ in range(reader.line_num - 1))])
        yield number, line
