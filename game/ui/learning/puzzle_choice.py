"""The choice of a puzzle, to play or to print."""

from game.rules.setup import new_id
from game.study.puzzles import DIFFICULTIES, KINDS, SIDES, Difficulty, Kind, Puzzle
from game.ui.kit.dom import Node
from game.ui.kit.forms import Choice
from game.words.lexicon import Lexicon
from game.work import Work

_KINDS = [("find", "Find", "every empty square"), ("refute", "Refute", "a wrong claim")]
_DIFFICULTIES = [(level, level.title(), f"{side} × {side}") for level, side in SIDES.items()]


class PuzzleChoice:
    """The controls that choose a kind and a difficulty."""

    def __init__(self, kind: Kind = "find", difficulty: Difficulty = "easy") -> None:
        self._kind = Choice("Kind", _KINDS, kind)
        self._difficulty = Choice("Difficulty", _DIFFICULTIES, difficulty)
        self.nodes: tuple[Node, Node] = (self._kind.node, self._difficulty.node)

    @property
    def value(self) -> tuple[Kind, Difficulty]:
        """What is chosen."""
        kind = next(kind for kind in KINDS if kind == self._kind.value)
        return kind, next(level for level in DIFFICULTIES if level == self._difficulty.value)


def setting_any(kind: Kind, difficulty: Difficulty) -> Work[Puzzle]:
    """A puzzle that the player has not seen."""
    from game.study.puzzle_maker import setting  # in a slice of its own, rather than in the tap

    return (yield from setting(kind, difficulty, new_id(), Lexicon.bundled()))
