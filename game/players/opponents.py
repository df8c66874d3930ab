"""The six opponents. Each is a level, and the habit that the computer has at just that level."""

from enum import Enum, auto
from typing import NamedTuple


class Habit(Enum):
    """A way of playing that a person can notice."""

    OPEN = auto()  # pencils in the word behind each of its letters
    RASH = auto()  # claims whatever looks odd, and is slow to learn better
    LONG_WORDS = auto()  # builds, and challenges with, the longest word that it can
    RARE_LETTERS = auto()  # writes J, K, Q, X or Z wherever it safely can
    TRAPS = auto()  # sets a trap whenever it can
    COUNTING = auto()  # counts the safe letters, and looks ahead when they run out


class Opponent(NamedTuple):
    """One rung of the ladder."""

    level: float
    habit: Habit


OPPONENTS = (
    Opponent(1, Habit.OPEN),
    Opponent(1.8, Habit.RASH),
    Opponent(2.5, Habit.LONG_WORDS),
    Opponent(3.2, Habit.RARE_LETTERS),
    Opponent(4, Habit.TRAPS),
    Opponent(5, Habit.COUNTING),
)
