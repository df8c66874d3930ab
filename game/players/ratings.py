"""How strong each level is on the Elo scale, where 400 points are odds of 10 to 1."""

# Levels 1, 1.2, 1.4 and so on, as `python -m bench.tournament --table ladder` prints them.
# Level 1 is 400 by choice.
_RATINGS = (
    400, 538, 681, 771, 930,
    1078, 1291, 1455, 1560, 1714,
    1795, 1918, 2034, 2153, 2277,
    2399, 2571, 2749, 2986, 3262,
    3939,
)  # fmt: skip


def rating_of(level: float) -> int:
    """The rating of any level. An odd tenth is halfway between its neighbours."""
    tenths = round(level * 10) - 10
    return (_RATINGS[tenths // 2] + _RATINGS[(tenths + 1) // 2]) // 2


def level_for(rating: int) -> float:
    """The level, to a tenth, that is the most even match for a rating."""
    return min(range(10, 51), key=lambda tenths: abs(rating_of(tenths / 10) - rating)) / 10
