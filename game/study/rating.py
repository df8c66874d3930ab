"""A person's rating, from their games against the computer. docs/progress.md has the method."""

from collections.abc import Iterable

from game.players.ratings import level_for, rating_of
from game.study.results import Result

FIRST_RATING = rating_of(2)

# How far a result can move the rating. A newcomer starts with the first of these stakes. When the
# rating turns from rising to falling, or back, it is about right, and the next stake takes over.
# When it keeps going one way, it is not, and the stake before comes back.
_STAKES = (1000, 640, 420, 300, 220, 170, 130)
_LONG_RUN = 3
_LOW_SCORE = 3  # added to the winner's score, so that 1 to 0 is not a wide margin
_LOWEST, _HIGHEST = rating_of(1) - 200, rating_of(5) + 200


def ratings(results: Iterable[Result], name: str) -> list[int]:
    """The rating at first, and after each game that moved it."""
    series, settled, run = [FIRST_RATING], 0, 0  # a run of losses is negative
    for result in results:
        seat = result.seat_of(name)
        if seat is None or result.helped or (level := result.sides[1 - seat].level) is None:
            continue
        expected = 1 / (1 + 10 ** ((rating_of(level) - series[-1]) / 400))
        surprise = result.points(seat) - expected
        # An easy win over a far weaker level says nothing of how settled the rating is.
        if abs(surprise) > 0.2:
            direction = 1 if surprise > 0 else -1
            if run * direction < 0:
                settled, run = min(settled + 1, len(_STAKES) - 1), 0
            run += direction
            if abs(run) > _LONG_RUN:
                settled = max(settled - 1, 0)
        rating = series[-1] + round(_STAKES[settled] * surprise * _weight(result, surprise, seat))
        series.append(max(_LOWEST, min(_HIGHEST, rating)))
    return series


def _weight(result: Result, surprise: float, seat: int) -> float:
    """From 1 for a close game to nearly 2 for one that was won or lost by a wide margin."""
    own, other = result.sides[seat].score, result.sides[1 - seat].score
    # Whoever resigns while ahead has not lost by any margin.
    margin = max(0, own - other if surprise > 0 else other - own)
    return 1 + margin / (max(own, other, 0) + _LOW_SCORE)


def matched_level(results: Iterable[Result], name: str) -> float:
    """The level of Match me. It follows its own assisted games too, as a beginner takes hints."""
    counted = [
        result._replace(helped=False) if result.sides[1].matched else result for result in results
    ]
    return level_for(ratings(counted, name)[-1])
