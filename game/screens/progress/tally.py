"""The running score between two players, as My games and Progress show it."""

from collections.abc import Sequence
from typing import NamedTuple

from game.players.levels import level_name
from game.screens.wording.names import shown_name
from game.study.progress import tallies
from game.study.results import UNNAMED, Result, Side
from game.text import say


class TallyLine(NamedTuple):
    """Two players, and the games that each has won."""

    names: tuple[str, str]
    wins: tuple[int, int]
    draws: int


def tally_lines(results: Sequence[Result], name: str | None = None) -> list[TallyLine]:
    """Every pair of players, the latest first. With a name, that person and each opponent."""
    return [
        TallyLine((_called(one, other), _called(other, one)), wins, draws)
        for (one, other), wins, draws in tallies(results, name)
    ]


def _called(side: Side, opponent: Side) -> str:
    if side.level is not None:
        level = say("Match me") if side.matched else level_name(side.level)
        return say("Computer ({level})", level=level)
    return say("You") if opponent.level and side.name == UNNAMED else shown_name(side.name)
