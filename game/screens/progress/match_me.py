"""Match me: the computer at a level that follows from a person's results."""

from collections.abc import Sequence
from dataclasses import replace

from game.players.levels import level_name
from game.rules.setup import Player
from game.storage.results import Results
from game.storage.stores import Storage
from game.study.rating import matched_level
from game.study.results import Result, name_against_computer
from game.table.starting import computer
from game.text import say
from game.work import finish


def computer_for(storage: Storage, name: str) -> Player:
    """The opponent for this person's next game. Its level then holds for the whole game."""
    results = finish(Results(storage).gathering())
    level = matched_level(results, name_against_computer(name))
    return replace(computer(1), level=level, matched=True)


def next_level_line(results: Sequence[Result], name: str) -> str:
    """The level that this person meets next."""
    return say("Next game of Match me: {level}", level=level_name(matched_level(results, name)))
