"""The running score of games between two names."""

from collections import Counter
from typing import NamedTuple

from game.storage.saved import Saved


class Tally(NamedTuple):
    """The finished games of two players."""

    names: tuple[str, str]
    wins: tuple[int, int]
    draws: int


def tallies(games: dict[str, Saved]) -> list[Tally]:
    """One tally for each pair of names, in any case or seats, in the order of their first game.

    A game and its copies count once.
    """
    counted: set[str] = set()
    pairs: dict[frozenset[str], tuple[list[str], Counter[str | None]]] = {}
    for key, saved in games.items():
        game_id, folded = key.partition(".")[0], [name.casefold() for name in saved.names]
        if saved.to_act is None and game_id not in counted and folded[0] != folded[1]:
            counted.add(game_id)
            _, winners = pairs.setdefault(frozenset(folded), (saved.names, Counter()))
            winners[None if saved.winner is None else folded[saved.winner]] += 1
    return [
        Tally((one, other), (winners[one.casefold()], winners[other.casefold()]), winners[None])
        for (one, other), winners in pairs.values()
    ]
