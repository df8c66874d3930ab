"""Match me: the computer at a level that follows from a person's results."""

from dataclasses import replace

from game.players.ratings import level_for
from game.rules.setup import Player
from game.storage.results import Results
from game.storage.stores import Storage
from game.study.rating import ratings
from game.study.results import name_against_computer
from game.table.starting import computer
from game.work import finish


def computer_for(storage: Storage, name: str) -> Player:
    """The opponent for this person's next game. Its level then holds for the whole game."""
    results = finish(Results(storage).gathering())
    rating = ratings(results, name_against_computer(name))[-1]
    return replace(computer(1), level=level_for(rating), matched=True)
