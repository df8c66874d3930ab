"""The marks that more than one screen puts on squares."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Write
from game.screens.scene import Flag
from game.text import say


def asked() -> Flag:
    """The square of a claim or a doubt."""
    return Flag("asked", say("in question"))


def empty() -> Flag:
    """A square that no word reaches."""
    return Flag("empty", say("must stay empty"))


def hinted() -> Flag:
    """Where a hint points."""
    return Flag("hint", say("hint"))


def last_square(game: Game) -> dict[Square, Flag]:
    """The square that the last move was about, with no word on its merit."""
    if isinstance(game.last_move, Write):
        square = game.last_move.square
    elif pending := game.pending or (game.previous.pending if game.previous else None):
        square = pending.square
    else:
        return {}
    return {square: Flag("last", say("last move"))}
