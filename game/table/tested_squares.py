"""The squares where a letter was refused. Trying letters must not be a free test of a square."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.state import Seat


class TestedSquares(dict[tuple[Seat, Square | None], int]):
    """For a player and a square, the last turn in which a letter of theirs was refused there.

    None stands for every square: Ideas was asked for, which shows squares that are not empty.
    """

    def add(self, game: Game, square: Square | None) -> None:
        """Note that the player to act has tested a square."""
        place = game.to_act, square
        self[place] = max(game.state.turn, self.get(place, 0))

    def holds(self, game: Game, square: Square | None, *, shared: bool) -> bool:
        """Whether the player to act has seen the square tested in this turn."""
        # An undo does not make anyone forget, so a test also holds in the turns before its own.
        # At one device that goes for both players, or one could pass, try a letter and undo.
        testers = (0, 1) if shared else (game.to_act,)
        turns = (self.get((seat, at), -1) for seat in testers for at in (square, None))
        return max(turns) >= game.state.turn
