"""The ways in which a move is refused. Each message is fit to show a player."""

from game.errors import Refused


class IllegalMove(Refused):
    """The move cannot be played here. The message says why."""


class DoesNotFit(IllegalMove):
    """No word of the lexicon puts the letter on the square."""


def expect(value: object, kind: type, name: str) -> None:
    """Tell a programmer that an argument has the wrong type, before it fails somewhere deep."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
