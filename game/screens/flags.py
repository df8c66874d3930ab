"""The marks that more than one mode puts on squares."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Write
from game.screens.scene import Flag

ASKED = Flag("asked", "in question")
EMPTY = Flag("empty", "empty")
HINTED = Flag("hint", "hint")
LAST = Flag("last", "last move")


def last_square(game: Game) -> dict[Square, Flag]:
    """The square that the last move was about, with no word on its merit."""
    if isinstance(game.last_move, Write):
        return {game.last_move.square: LAST}
    pending = game.pending or (game.previous.pending if game.previous else None)
    return {pending.square: LAST} if pending else {}
