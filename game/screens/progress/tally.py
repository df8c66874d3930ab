"""The running score between two players, as Progress shows it."""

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


def tally_lines(results: Sequence[Result], name: str) -> list[TallyLine]:
    """A person and each of their opponents, the latest first."""
    return [
        TallyLine((side_name(one, other), side_name(other, one)), wins, draws)
        for (one, other), wins, draws in tallies(results, name)
    ]


def person_name(name: str) -> str:
    """What Progress calls the person whose results have this name."""
    return say("You") if name == UNNAMED else shown_name(name)


def side_name(side: Side, opponent: Side) -> str:
    """What to call one side of a result. The computer is named with its level."""
    if side.level is not None:
        level = say("Match me") if side.matched else level_name(side.level)
        return say("Computer ({level})", level=level)
    return person_name(side.name) if opponent.level else shown_name(side.name)
