"""A board as a line drawing, since printers leave backgrounds out."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.rules.board import CLAIMED, Board, Square

SIDE = 100  # of a square, in the drawing's units


class Grid(NamedTuple):
    """A board to draw."""

    board: Board
    ringed: Collection[Square] = ()


class Shape(NamedTuple):
    """One SVG element."""

    tag: str
    text: str
    attributes: Mapping[str, str | float]


def drawing(grid: Grid) -> tuple[str, list[Shape]]:
    """The view box and the shapes."""
    board, ringed = grid
    width, height = board.width * SIDE, board.height * SIDE
    lines = [f"M{x} 0V{height}" for x in range(0, width + 1, SIDE)]
    lines += [f"M0 {y}H{width}" for y in range(0, height + 1, SIDE)]
    shapes = [Shape("path", "", {"d": "".join(lines)})]
    label = width // 30  # the axes keep their printed size, whatever the squares' is
    for column in range(board.width):
        top = Square(column, 0)
        at_top = {"x": _middle(top)[0], "y": -label, "font-size": label}
        shapes.append(Shape("text", str(top)[0], at_top))
    for row in range(board.height):
        y = _middle(Square(0, row))[1]
        shapes.append(Shape("text", str(row + 1), {"x": -label, "y": y, "font-size": label}))
    for square in board.squares:
        x, y = _middle(square)
        if board[square] == CLAIMED:
            shapes.append(Shape("path", "", {"d": _hatching(square)}))
        elif board.has_letter(square):
            shapes.append(Shape("text", board[square], {"x": x, "y": y, "class": "ink"}))
        if square in ringed:
            shapes.append(Shape("circle", "", {"cx": x, "cy": y, "r": SIDE * 0.42}))
    margin = 2 * label
    return f"{-margin} {-margin} {width + 2 * margin} {height + margin + 4}", shapes


def _middle(square: Square) -> tuple[int, int]:
    return square.column * SIDE + SIDE // 2, square.row * SIDE + SIDE // 2


def _hatching(square: Square) -> str:
    x, y = square.column * SIDE, square.row * SIDE
    return "".join(
        f"M{x} {y + n}l{n} {-n}M{x + SIDE} {y + SIDE - n}l{-n} {n}"
        for n in range(SIDE, 0, -SIDE // 5)
    )
