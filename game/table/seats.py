"""Who sits in each seat of a game, and how they are asked for their consent."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from game.rules.state import Seat


class Status(Enum):
    """Where a seat's player is. All but the first two are at another device."""

    HERE = auto()
    COMPUTER = auto()
    BY_LINK = auto()  # their messages are carried by hand
    CONNECTING = auto()
    UNREACHABLE = auto()  # this device reaches no relay
    REFUSED = auto()  # it reaches some, and none takes its message
    WATCHED = auto()  # nobody at this device has a seat
    INVITED = auto()  # they have yet to join
    PRESENT = auto()  # they have this game on their screen
    AWAY = auto()  # and a relay keeps the game for them
    UNKNOWN = auto()  # the relays are too busy or forgetful to tell


class Request(NamedTuple):
    """What a player may do only if the opponent agrees."""

    kind: Literal["undo", "allow", "rematch", "seat"]
    by: Seat
    word: str = ""  # to allow, or the name of whoever wants the seat
    keep: int = 0  # how many moves an undo leaves
    reveals: bool = False  # those that it takes back told something about a square
    rows: tuple[str, ...] = ()  # the board that was dealt for a rematch


class Occupant:
    """Whoever has a seat."""

    status: Status

    def ask(self, request: Request) -> bool:
        """Put the opponent's request to them, and say whether they agree at once."""
        raise NotImplementedError


class Computer(Occupant):
    """The computer, which agrees to everything."""

    status = Status.COMPUTER

    def ask(self, request: Request) -> bool:
        return True


class Here(Occupant):
    """A person at this device."""

    status = Status.HERE
    asked: Request | None = None  # by the person beside them, until the game moves on

    def ask(self, request: Request) -> bool:
        self.asked = request if request.kind == "allow" or request.reveals else None
        return self.asked is None
