"""The six opponents. Each is a level, and the habit that the computer has at just that level."""

from enum import Enum


class Habit(Enum):
    """A way of playing that a person can notice. Its value is the level."""

    OPEN = 1  # pencils in the word behind each of its letters
    RASH = 1.8  # claims whatever looks odd, and is slow to learn better
    LONG_WORDS = 2.5  # builds, and challenges with, the longest word that it can
    RARE_LETTERS = 3.2  # writes a letter such as Q, X or Z wherever it safely can
    TRAPS = 4  # sets a trap whenever it can
    COUNTING = 5  # counts the safe letters, and looks ahead when they run out


OPPONENTS: dict[float, Habit] = {habit.value: habit for habit in Habit}
