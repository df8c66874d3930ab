"""What each level knows, notices and checks. docs/computer.md has the tournament behind it."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.players.opponents import Habit


class Skill(NamedTuple):
    """The numbers that make one level. They are whole, so that every device plays alike."""

    sure: int  # it knows every word up to this rarity, which is the word's SCOWL size
    limit: int  # and none from this one on. Between the two, its seed says which
    length_cost: int  # rarity that a word gains for each letter over the shortest allowed
    sight: int  # percent of its words that each step of difficulty leaves: see overlooking.py
    notices_near: int  # percent of the empty squares beside the latest marks, each turn
    notices_far: int  # percent of the others
    daring: int  # percent of the squares that it claims although a word is on the tip of its tongue
    calm: int  # percent of its risky claims that each lost challenge leaves
    candidates: int  # letters that it weighs before it writes
    checks: int  # percent of the squares at risk that it checks for each letter
    traps: int  # percent of turns on which it looks for a trap
    plans: int  # percent of turns on which it counts chains, and tries every letter if it must
    foresight: int  # letters that it may weigh in looking ahead: see squeeze.py
    doubt: int = 10  # it claims a square that gives it pause so many times less often


# By level in tenths. They are tuned so that each step up to level 4.5 is about as large.
_TUNED = {
    10: Skill(12, 35, 6, 45, 41, 12, 100, 90, 3, 8, 0, 0, 0),
    20: Skill(18, 51, 4, 45, 76, 40, 95, 88, 6, 54, 0, 0, 0),
    29: Skill(27, 68, 1, 50, 92, 70, 90, 87, 13, 81, 0, 0, 0),
    30: Skill(28, 70, 1, 50, 94, 74, 90, 87, 14, 85, 30, 0, 0),
    40: Skill(45, 86, 0, 55, 100, 98, 90, 87, 40, 100, 70, 0, 0),
    45: Skill(56, 92, 0, 85, 100, 100, 60, 90, 60, 100, 100, 40, 0),
    50: Skill(70, 100, 0, 100, 100, 100, 100, 100, 80, 100, 100, 100, 360),
}


_HABITS: dict[Habit | None, dict[str, int]] = {
    Habit.RASH: {"sight": 30, "notices_near": 90, "daring": 100, "calm": 96, "doubt": 2},
    Habit.TRAPS: {"traps": 100},
}


@cache
def skill_of(tenths: int, habit: Habit | None = None) -> Skill:
    """The skill of a level from 10 to 50, as a habit bends it."""
    below, above = next(pair for pair in pairwise(_TUNED) if tenths <= pair[1])
    span = above - below
    between = Skill._make(
        (low * (above - tenths) + high * (tenths - below) + span // 2) // span
        for low, high in zip(_TUNED[below], _TUNED[above], strict=True)
    )
    return between._replace(**_HABITS.get(habit, {}))
