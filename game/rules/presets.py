"""Ready-made choices of board and options."""

from typing import NamedTuple

from game.rules.board import Board
from game.rules.options import Rules


class Preset(NamedTuple):
    """A board and its options."""

    key: str
    board: Board
    rules: Rules
    everyday: bool = False
    target: int | None = None
    dealt: bool = False  # the board only gives the size, and `deal` gives the letters


SPRINT = Preset("sprint", Board.blank(7, 7), Rules(whole_words=True), target=7, dealt=True)
SHORT = Preset("short", Board.blank(8, 8), Rules(whole_words=True))
CLASSIC = Preset("classic", Board.blank(12, 12), Rules())
FAMILY = Preset("family", Board.blank(6, 6), Rules(min_word=3, whole_words=True), everyday=True)
PRESETS = (SPRINT, SHORT, CLASSIC, FAMILY)
