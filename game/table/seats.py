"""Who controls each seat of the live game."""

from __future__ import annotations

from enum import Enum, auto
from typing import Literal, NamedTuple

from game.rules.setup import Setup
from game.rules.state import Seat


class Control(Enum):
    """Where a seat's moves come from."""

    HERE = auto()  # a person at this device
    COMPUTER = auto()
    ELSEWHERE = auto()  # a person at another device


class Seats(tuple[Control, ...]):
    """The control of seats 0 and 1."""

    @classmethod
    def of(cls, setup: Setup, here: tuple[Seat, ...]) -> Seats:
        """The seats of a game whose people are at this device if ``here`` has their seat."""
        people = [Control.HERE if seat in here else Control.ELSEWHERE for seat in (0, 1)]
        return cls(Control.COMPUTER if setup.players[n].level else people[n] for n in (0, 1))

    @property
    def shared(self) -> bool:
        """Whether two people are at this one device."""
        return self == (Control.HERE, Control.HERE)

    @property
    def against_computer(self) -> bool:
        """Whether the computer has a seat."""
        return Control.COMPUTER in self

    @property
    def apart(self) -> bool:
        """Whether someone plays on another device, by link or online."""
        return Control.ELSEWHERE in self

    @property
    def watched(self) -> bool:
        """Whether nobody at this device plays, so that the game is only looked at."""
        return Control.HERE not in self


class Request(NamedTuple):
    """What a player may do only if the opponent agrees: undo a move, or allow a word."""

    kind: Literal["undo", "allow"]
    word: str = ""
