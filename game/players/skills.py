"""What each level knows, notices and checks. docs/computer.md has the tournament behind it."""

from functools import cache
from typing import NamedTuple


class Skill(NamedTuple):
    """One level, in whole numbers so that every device agrees."""

    sure: int  # it knows every word up to this rarity, which is the word's SCOWL size
    limit: int  # and none from this one on. Between the two, its seed says which
    length_cost: int  # rarity that a word gains for each letter over the shortest allowed
    notices_near: int  # percent of the empty squares beside the latest marks, each turn
    notices_far: int  # percent of the others
    caution: int  # how fast lost challenges stop it claiming: at 100, one halves its claims
    candidates: int  # letters that it weighs before it writes
    checks: int  # percent of the squares at risk that it checks for each letter
    plans: int  # percent of turns on which it counts chains, sets baits and passes on purpose


# By level in tenths. They are spaced so that each tenth up to level 4 is worth about as much.
_TUNED = {
    10: Skill(12, 35, 6, 41, 12, 0, 3, 8, 0),
    15: Skill(14, 41, 5, 52, 20, 0, 4, 23, 0),
    20: Skill(17, 49, 4, 64, 30, 0, 5, 39, 0),
    25: Skill(20, 57, 2, 76, 43, 0, 6, 55, 0),
    30: Skill(24, 66, 1, 90, 62, 0, 8, 74, 0),
    35: Skill(29, 75, 0, 96, 77, 10, 14, 87, 0),
    40: Skill(43, 82, 0, 100, 90, 35, 30, 96, 0),
    45: Skill(54, 88, 0, 100, 96, 50, 60, 99, 15),
    50: Skill(70, 100, 0, 100, 100, 0, 150, 100, 100),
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
