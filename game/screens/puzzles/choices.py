"""The kinds and difficulties of puzzle, as a player chooses them."""

from typing import TypeAlias

from game.screens.routes import ToPractice
from game.study.puzzles import DIFFICULTIES, KINDS, SIDES, Difficulty
from game.text import later, say, say_count

Option: TypeAlias = tuple[str, str, str]  # a value, its label and small print

NAMES = {"easy": later("Easy"), "medium": later("Medium"), "hard": later("Hard")}
_TITLES = {
    "easy": later("Easy puzzle"),
    "medium": later("Medium puzzle"),
    "hard": later("Hard puzzle"),
}


def title(difficulty: Difficulty) -> str:
    """What a practice puzzle is called."""
    return _TITLES[difficulty]()


def kinds() -> list[Option]:
    """The kinds to choose from."""
    return [
        ("find", say("Find"), say("every empty square")),
        ("refute", say("Refute"), say("a wrong claim")),
    ]


def difficulties() -> list[Option]:
    """The difficulties to choose from."""
    return [(level, NAMES[level](), f"{side} × {side}") for level, side in SIDES.items()]


def chosen(kind: object, difficulty: object) -> ToPractice:
    """The puzzle that two values name. Raises Refused if they name none."""
    return ToPractice(KINDS[KINDS.index(kind)], DIFFICULTIES[DIFFICULTIES.index(difficulty)])


def waiting_line(count: int) -> str:
    """How many mistakes are still to be solved."""
    if not count:
        return say("Review a finished game, and its mistakes come back here as puzzles.")
    return say_count("{count} mistake to solve", "{count} mistakes to solve", count)
