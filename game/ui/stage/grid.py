"""The markup of a blank board. The build and the page share it, and it holds no player's text."""

from game.rules.board import Square
from game.text import say


def board_label(width: int, height: int) -> str:
    """What a screen reader calls the board."""
    return say("Board, {width} by {height}", width=width, height=height)


def grid_html(width: int, height: int) -> str:
    """The two axes, the squares, and a layer for the rings around words."""
    letters = "".join(f"<span>{str(Square(column, 0))[0]}</span>" for column in range(width))
    numbers = "".join(f"<span>{row + 1}</span>" for row in range(height))
    rows = "".join(
        f'<div role="row">{"".join(_cell(Square(column, row)) for column in range(width))}</div>'
        for row in range(height)
    )
    return (
        f'<div class="axis axis-columns" aria-hidden="true">{letters}</div>'
        f'<div class="axis axis-rows" aria-hidden="true">{numbers}</div>'
        f'<div class="board" role="grid" spellcheck="false">{rows}</div>'
        '<div class="strokes"></div>'
    )


def _cell(square: Square) -> str:
    # A square with nothing in it is spoken as its name alone, which is the same in any language.
    name, stop = str(square), 0 if square == (0, 0) else -1
    return (
        f'<div role="gridcell" data-square="{name}" data-mark="." tabindex="{stop}"'
        f' aria-label="{name}"></div>'
    )
