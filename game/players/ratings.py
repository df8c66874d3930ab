"""How strong each level is on the Elo scale, where 400 points are odds of 10 to 1."""

# The tournament's ratings on Short, rounded. Only differences count: level 1 is 400 by choice.
_RATINGS = {1: 400, 2: 1250, 3: 2100, 4: 2900, 5: 4000}


def rating_of(level: float) -> int:
    """The rating of any level."""
    below = min(int(level), 4)
    return round(_RATINGS[below] + (level - below) * (_RATINGS[below + 1] - _RATINGS[below]))


def level_for(rating: int) -> float:
    """The level, to a tenth, that is the most even match for a rating."""
    return min(range(10, 51), key=lambda tenths: abs(rating_of(tenths / 10) - rating)) / 10
