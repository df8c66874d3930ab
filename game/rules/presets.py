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


SHORT = Preset("short", Board.blank(8, 8), Rules(whole_words=True))
CLASSIC = Preset("classic", Board.blank(12, 12), Rules())
FAMILY = Preset("family", Board.blank(6, 6), Rules(min_word=3, whole_words=True), everyday=True)
PRESETS = (SHORT, CLASSIC, FAMILY)
