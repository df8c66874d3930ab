"""What the results of finished games add up to. Each function takes them oldest first."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.study.results import Result, Side, WinningWord

_RAREST_WORDS = 5


class Tally(NamedTuple):
    """The finished games of two players."""

    sides: tuple[Side, Side]  # as they were in the latest
    wins: tuple[int, int]
    draws: int


def names(results: Sequence[Result]) -> list[str]:
    """Everyone who has a result, the latest player first."""
    found: dict[str, str] = {}
    for result in reversed(results):
        for seat, side in enumerate(result.sides):
            if result.seat_of(side.name) == seat:
                found.setdefault(side.name.casefold(), side.name)
    return list(found.values())


def tallies(results: Sequence[Result], name: str) -> list[Tally]:
    """A person's tally with each opponent, the latest first. Match me is one opponent."""
    pairs: dict[frozenset[object], tuple[tuple[Side, Side], Counter[object]]] = {}
    for result in reversed(results):
        seat = result.seat_of(name)
        players = list(map(_player_key, result.sides))
        if seat is not None and players[0] != players[1]:
            sides = result.sides[seat], result.sides[1 - seat]
            _, winners = pairs.setdefault(frozenset(players), (sides, Counter()))
            winners[None if result.winner is None else players[result.winner]] += 1
    return [
        Tally((one, other), (winners[_player_key(one)], winners[_player_key(other)]), winners[None])
        for (one, other), winners in pairs.values()
    ]


def _player_key(side: Side) -> object:
    """What is the same for one player in every game: a name in any case, or a level."""
    if side.level is None:
        return side.name.casefold()
    return 0 if side.matched else side.level


def rarest_words(results: Sequence[Result], name: str) -> list[WinningWord]:
    """The person's best finds: the rarest first, then the longest."""
    found = {word.word: word for side in _sides(results, name) for word in side.words}
    ranked = sorted(found.values(), key=lambda word: (-word.rarity, -len(word.word)))
    return ranked[:_RAREST_WORDS]


def _sides(results: Sequence[Result], name: str) -> list[Side]:
    return [result.sides[seat] for result in results if (seat := result.seat_of(name)) is not None]
