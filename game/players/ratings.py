"""How strong each level is on the Elo scale, where 400 points are odds of 10 to 1."""

# Each fifth of a level, from the ladder in docs/computer.md. Level 1 is 400 by choice.
_RATINGS = (
    400, 546, 699, 789, 946,
    1076, 1270, 1474, 1610, 1855,
    2042, 2161, 2348, 2524, 2694,
    2822, 2927, 3093, 3366, 3682,
    4091,
)  # fmt: skip


def rating_of(level: float) -> int:
    """The rating of any level. An odd tenth is halfway between its neighbours."""
    tenths = round(level * 10) - 10
    return (_RATINGS[tenths // 2] + _RATINGS[(tenths + 1) // 2]) // 2


def level_for(rating: int) -> float:
    """The level, to a tenth, that is the most even match for a rating."""
    return min(range(10, 51), key=lambda tenths: abs(rating_of(tenths / 10) - rating)) / 10
