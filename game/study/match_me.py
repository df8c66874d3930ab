"""The level of Match me, which follows a person's results against the computer."""

from collections.abc import Iterable

from game.study.results import Result, games_of

# All in tenths of a level.
_FIRST, _LOWEST, _HIGHEST = 20, 10, 50
_STEPS = (6, 4, 2, 1)
_EVEN = 3  # a win over a level this much lower says nothing, nor a loss to one this much higher


def matched_level(results: Iterable[Result], name: str) -> float:
    """A step up for each win, and down for each loss.

    The steps shrink as the level turns back and forth, and grow again from the third in a row.
    """
    tenths, settled, run = _FIRST, 0, 0  # a run of losses is negative
    for result, seat in games_of(results, name):
        if result.winner is None or not (level := result.sides[1 - seat].level):
            continue
        direction = 1 if result.winner == seat else -1
        if (tenths - round(10 * level)) * direction >= _EVEN:
            continue
        if run * direction < 0:
            settled, run = min(settled + 1, len(_STEPS) - 1), 0
        run += direction
        if abs(run) >= 3:
            settled = max(settled - 1, 0)
        tenths = max(_LOWEST, min(_HIGHEST, tenths + direction * _STEPS[settled]))
    return tenths / 10
