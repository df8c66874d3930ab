"""The squares where a letter was refused. Trying letters must not be a free test of a square."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.state import Seat
from game.text import say


class TestedSquares(dict[tuple[Seat, Square], int]):
    """For a player and a square, the last turn in which a letter of theirs was refused there."""

    def add(self, game: Game, square: Square) -> None:
        """Note that the player to act had a letter refused."""
        place = game.to_act, square
        self[place] = max(game.state.turn, self.get(place, 0))

    def holds(self, game: Game, square: Square, *, shared: bool) -> bool:
        """Whether the player to act has seen a letter refused on the square in this turn."""
        # An undo does not make anyone forget, so a test also holds in the turns before its own.
        # At one device that goes for both players, or one could pass, try a letter and undo.
        testers = (0, 1) if shared else (game.to_act,)
        return any(self.get((seat, square), -1) >= game.state.turn for seat in testers)


def why_barred(square: Square) -> str:
    """The rule that bars a square, for its player."""
    return say("After that try, you cannot claim {square} this turn", square=square)
