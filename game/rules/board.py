"""The board and its squares."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, NamedTuple, TypeAlias

from game.errors import Refused
from game.rules.errors import expect
from game.text import say
from game.words import letters
from game.words.letters import upper

BLANK = letters.BLANK
CLAIMED = "#"
MIN_SIDE = 4
MAX_SIDE = letters.LONGEST_WORD

Mark: TypeAlias = str  # a letter, BLANK or CLAIMED
Direction: TypeAlias = Literal["across", "down"]
DIRECTIONS: tuple[Direction, Direction] = ("across", "down")


class Square(NamedTuple):
    """A place on the board, counted from zero: ``A1`` is ``Square(0, 0)``."""

    column: int
    row: int

    @staticmethod
    def parse(name: str) -> Square:
        """The square with a name such as ``G6``."""
        square = _squares_by_name().get(name.strip().upper())
        if square is None:
            raise Refused(say("“{text}” is not a square: name one like G6", text=name[:20]))
        return square

    def step(self, direction: Direction, count: int = 1) -> Square:
        """The square ``count`` places along, which may be off the board."""
        if direction == "across":
            return Square(self.column + count, self.row)
        return Square(self.column, self.row + count)

    def __str__(self) -> str:
        return f"{chr(ord('A') + self.column)}{self.row + 1}"


@cache
def _squares(width: int, height: int) -> tuple[Square, ...]:
    return tuple(Square(column, row) for row in range(height) for column in range(width))


@cache
def _squares_by_name() -> dict[str, Square]:
    # Past the largest board, so that Z1 is "off the board" rather than "not a square".
    return {str(square): square for square in _squares(26, 26)}


def _check_size(width: int, height: int) -> None:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise Refused(
            say(
                "Each side of a board is {least} to {most} squares, not {width} by {height}",
                least=MIN_SIDE,
                most=MAX_SIDE,
                width=width,
                height=height,
            )
        )


@dataclass(frozen=True)
class Board:
    """An immutable grid of marks. Make one with `blank` or `parse`."""

    rows: tuple[str, ...]

    @classmethod
    def blank(cls, width: int = 12, height: int = 12) -> Board:
        """A board with nothing on it."""
        _check_size(width, height)
        return cls((BLANK * width,) * height)

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read rows of letters, ``.`` and ``#``. Case, spaces and blank lines do not matter."""
        expect(text, str, "text")
        lines = upper(text.removeprefix("\ufeff")).splitlines()
        rows = tuple(row for line in lines if (row := "".join(line.split())))
        width = len(rows[0]) if rows else 0
        _check_size(width, len(rows))
        for number, row in enumerate(rows, 1):
            if len(row) != width:
                raise ValueError(f"row {number} has {len(row)} squares, but row 1 has {width}")
            for mark in row:
                if not (mark.isalpha() or mark in (BLANK, CLAIMED)):
                    raise ValueError(f"row {number} holds “{mark}”, which is not a letter, . or #")
        return cls(rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        """Each column's marks, from the top down."""
        marks, width = "".join(self.rows), self.width
        return tuple([marks[column::width] for column in range(width)])

    @property
    def squares(self) -> tuple[Square, ...]:
        """Every square, in reading order."""
        return _squares(self.width, self.height)

    @property
    def full(self) -> bool:
        """Whether no blank square is left."""
        return BLANK not in "".join(self.rows)

    def blanks(self) -> list[Square]:
        """The blank squares, in reading order."""
        marks = "".join(self.rows)
        return [square for square, mark in zip(self.squares, marks, strict=True) if mark == BLANK]

    def has_letter(self, square: Square) -> bool:
        """Whether the square is on the board and holds a letter."""
        return square in self and self[square].isalpha()

    def adjoining(self, square: Square) -> Iterator[Square]:
        """The squares directly above, below, left and right of this one that hold a letter."""
        for direction in DIRECTIONS:
            for count in (-1, 1):
                if self.has_letter(neighbour := square.step(direction, count)):
                    yield neighbour

    def with_mark(self, square: Square, mark: Mark) -> Board:
        """This board with one square changed."""
        column, row = square
        line = self.rows[row]
        changed = line[:column] + mark + line[column + 1 :]
        return Board((*self.rows[:row], changed, *self.rows[row + 1 :]))

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.row < len(self.rows) and 0 <= square.column < len(self.rows[0])

    def __getitem__(self, square: Square) -> Mark:
        return self.rows[square.row][square.column]

    def __str__(self) -> str:
        return "\n".join(self.rows)
