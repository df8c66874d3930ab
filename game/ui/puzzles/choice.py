"""The choice of a puzzle, to play or to print."""

from game.screens.puzzles.choices import chosen, difficulties, kinds
from game.screens.routes import ToPractice
from game.text import say
from game.ui.kit.forms import Choice


class PuzzleChoice:
    """The controls that choose a kind and a difficulty."""

    def __init__(self, first: ToPractice | None = None) -> None:
        kind, difficulty = first or ("find", "easy")
        self._kind = Choice(say("Kind"), kinds(), kind)
        self._difficulty = Choice(say("Difficulty"), difficulties(), difficulty)
        self.nodes = (self._kind.node, self._difficulty.node)

    @property
    def value(self) -> ToPractice:
        """What is chosen."""
        return chosen(self._kind.value, self._difficulty.value)
