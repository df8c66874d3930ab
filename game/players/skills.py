"""What each level knows, notices and checks. docs/computer.md has the tournament behind it."""

from functools import cache
from typing import NamedTuple


class Skill(NamedTuple):
    """The numbers that make one level. They are whole, so that every device plays alike."""

    sure: int  # it knows every word up to this rarity, which is the word's SCOWL size
    limit: int  # and none from this one on. Between the two, its seed says which
    length_cost: int  # rarity that a word gains for each letter over the shortest allowed
    sight: int  # percent of its words that each step of difficulty leaves: see overlooking.py
    notices_near: int  # percent of the empty squares beside the latest marks, each turn
    notices_far: int  # percent of the others
    rashness: int  # lost challenges that it shrugs off. Each further one halves its risky claims
    candidates: int  # letters that it weighs before it writes
    checks: int  # percent of the squares at risk that it checks for each letter
    plans: int  # percent of turns on which it counts chains, sets baits and passes on purpose


# By level in tenths. They are tuned so that each step up to level 4.5 is about as large.
_TUNED = {
    10: Skill(12, 35, 6, 75, 41, 12, 6, 3, 8, 0),
    15: Skill(14, 42, 5, 75, 54, 22, 6, 4, 26, 0),
    20: Skill(18, 51, 4, 75, 68, 35, 5, 6, 46, 0),
    25: Skill(22, 60, 2, 75, 82, 52, 5, 8, 66, 0),
    30: Skill(28, 70, 1, 75, 94, 74, 4, 14, 85, 0),
    35: Skill(35, 80, 0, 75, 100, 95, 3, 30, 100, 0),
    40: Skill(45, 86, 0, 85, 100, 98, 2, 40, 100, 0),
    45: Skill(56, 92, 0, 94, 100, 100, 2, 70, 100, 20),
    50: Skill(70, 100, 0, 100, 100, 100, 10, 150, 100, 100),
}


@cache
def skill_of(tenths: int) -> Skill:
    """The skill of a level from 10 to 50: on the line between the tuned ones around it."""
    if tenths in _TUNED:
        return _TUNED[tenths]
    below = max(level for level in _TUNED if level < tenths)
    above = min(level for level in _TUNED if level > tenths)
    span = above - below
    return Skill._make(
        (low * (above - tenths) + high * (tenths - below) + span // 2) // span
        for low, high in zip(_TUNED[below], _TUNED[above], strict=True)
    )
