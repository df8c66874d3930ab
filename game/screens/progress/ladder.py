"""The ladder: how each of the six opponents plays, a person's stars, and who comes next."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.screens.wording.opponents import LADDER, Character, rung_at
from game.storage.choices import MATCH_ME
from game.storage.player import current_player
from game.storage.results import Results
from game.storage.stores import Storage
from game.study.results import Result, games_of
from game.text import later

Star: TypeAlias = Literal["★", "☆"]  # a hollow one is for an assisted win

_LINES = {
    "doodle": later("Knows short, easy words, and shows you the ones that it thinks of."),
    "blot": later("Claims first and thinks later. Have a word ready."),
    "scroll": later("Fond of long words: the longer, the better."),
    "zigzag": later("Slips in a rare letter, such as Q, X or Z, wherever it can."),
    "pounce": later("Loves a trap. Look twice before you claim."),
    "abacus": later("Knows every word, and counts the safe letters that are left."),
}


def character_line(rung: Character) -> str:
    """How one of the six plays."""
    return _LINES[rung.face]()


def stars(results: Sequence[Result], name: str) -> dict[Character, Star]:
    """The stars that a person has earned."""
    earned: dict[Character, Star] = {}
    for result, seat in games_of(results, name):
        if result.winner == seat and (level := result.sides[1 - seat].level):
            rung = rung_at(level)
            earned[rung] = earned.get(rung, "☆") if result.helped else "★"
    return earned


def next_rung(earned: dict[Character, Star]) -> Character:
    """The one above the highest star. The top one stays, once it is beaten."""
    beaten = max(map(LADDER.index, earned), default=-1)
    return LADDER[min(beaten + 1, len(LADDER) - 1)]


def opening_level(chosen: float | None, earned: dict[Character, Star]) -> float:
    """Match me or the opponent that was last chosen, until it is beaten. Then the next one."""
    if chosen == MATCH_ME:
        return MATCH_ME
    if chosen and rung_at(chosen) not in earned:
        return rung_at(chosen).level
    return next_rung(earned).level


def next_opponent(storage: Storage) -> Character:
    """Who comes next for the name that is remembered."""
    return next_rung(stars(Results(storage).counted(), current_player(storage)))
