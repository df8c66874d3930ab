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

    def play_on(self, offered: Game) -> None:
        """A declined offer leaves no turn to bar, and its number goes to the decliner's next."""
        for (seat, square), turn in self.items():
            if (seat, turn) == (offered.to_act, offered.state.turn):
                self[seat, square] = turn - 1

    def holds(self, game: Game, square: Square | None, *, shared: bool) -> bool:
        """Whether the player to act has seen this test in this turn."""
        # An undo does not make anyone forget, so a test also holds in the turns before its own.
        # At one device that goes for both players, or one could pass, try a letter and undo.
        own = self.get((game.to_act, square), -1) + game.state.offered  # if Play on was undone
        other = self.get((1 - game.to_act, square), -1) if shared else -1
        return max(own, other) >= game.state.turn
