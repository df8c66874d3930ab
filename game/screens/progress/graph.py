"""Where the points and the levels lie in the graph of a rating."""

from typing import NamedTuple

from game.players.levels import level_name
from game.players.ratings import level_for, rating_of
from game.rules.setup import LEVELS
from game.text import say_count

_HEADROOM = 150  # rating points above and below the line


class Graph(NamedTuple):
    """A line on a field whose sides run from 0 to 100, from the top left."""

    points: list[tuple[float, float]]
    levels: list[tuple[float, str]]  # the height and name of each named level in view
    spoken: str


def graph(series: list[int]) -> Graph:
    """Two or more ratings as a line, against the named levels near them."""
    nearest = rating_of(round(level_for(series[-1])))  # so that one is always in view
    low, high = min(*series, nearest) - _HEADROOM, max(*series, nearest) + _HEADROOM

    def height(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 1)

    games = len(series) - 1
    return Graph(
        [(round(100 * number / games, 1), height(rating)) for number, rating in enumerate(series)],
        [(height(rating_of(n)), level_name(n)) for n in LEVELS if low < rating_of(n) < high],
        say_count(
            "Rating from {first} to {last} in {count} game",
            "Rating from {first} to {last} in {count} games",
            games,
            first=series[0],
            last=series[-1],
        ),
    )
