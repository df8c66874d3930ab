"""What is settled before a game starts: who plays, on which board, by which rules."""

from __future__ import annotations

import os
from dataclasses import dataclass

from game.errors import Refused
from game.rules.board import CLAIMED, Board
from game.rules.options import Rules
from game.text import say

MAX_NAME = 24
MAX_INITIALS = 3
MAX_HEAD_START = 20
MAX_TARGET = 99
MAX_MINUTES = 180
MAX_INCREMENT = 180
MAX_LEFT = 10**9  # more than every increment of the longest game

TENTHS = frozenset(tenths / 10 for tenths in range(10, 51))


@dataclass(frozen=True)
class Player:
    """A person, or the computer if there is a level."""

    name: str
    initials: str
    level: float | None = None  # any tenth from 1 to 5; a whole one is an int
    seed: int = 0
    matched: bool = False  # the level was set from the opponent's results

    def __post_init__(self) -> None:
        if not 1 <= len(self.name) <= MAX_NAME:
            raise Refused(say("A name must have 1 to {most} characters", most=MAX_NAME))
        if not 1 <= len(self.initials) <= MAX_INITIALS:
            raise Refused(say("Initials must have 1 to {most} characters", most=MAX_INITIALS))
        if any(text != " ".join(text.split()) for text in (self.name, self.initials)):
            raise Refused(say("A name or initials must be one line, without extra spaces"))
        if self.level is not None:
            level = round(self.level, 6)  # 1.1 + 0.1 is a tenth too
            level = int(level) if level % 1 == 0 else level
            if level not in TENTHS:
                raise Refused(say("The computer’s level is 1 to 5, not {level}", level=level))
            object.__setattr__(self, "level", level)


DEFAULT_PLAYERS = (Player("Blue", "B"), Player("Red", "R"))


@dataclass(frozen=True)
class Clock:
    """The time that each player has. The table runs it: the rules know only `Timeout`."""

    minutes: tuple[int, int]
    increment: int  # seconds added after each turn
    left: tuple[int, int]  # milliseconds

    @classmethod
    def full(cls, minutes: tuple[int, int], increment: int = 0) -> Clock:
        """The clock before it has run."""
        return cls(minutes, increment, (minutes[0] * 60_000, minutes[1] * 60_000))

    def __post_init__(self) -> None:
        if not (
            _is_pair(self.minutes, 1, MAX_MINUTES)
            and _is_pair(self.left, 0, MAX_LEFT)
            and 0 <= self.increment <= MAX_INCREMENT
        ):
            raise Refused(
                say(
                    "A clock has 1 to {minutes} minutes, and adds 0 to {seconds} seconds",
                    minutes=MAX_MINUTES,
                    seconds=MAX_INCREMENT,
                )
            )


@dataclass(frozen=True)
class Setup:
    """All that is settled before the first move. A record lists it before the moves."""

    id: str
    board: Board
    rules: Rules
    word_list: str  # the lexicon's identity
    players: tuple[Player, Player] = DEFAULT_PLAYERS
    first: int = 0  # the seat that moves first
    hinted: bool = False  # a hint was shown
    assisted: bool = False  # a person took help that the computer could not refuse
    head_start: tuple[int, int] = (0, 0)
    clock: Clock | None = None
    everyday: bool = False  # only the list's everyday words count
    hints: tuple[bool, bool] | None = None  # who may take them; None follows the device
    language: str = ""  # a bundled list's code; "" if the identity alone tells the list
    extra_words: str = ""  # the identity of an imported list, played with the bundled one
    target: int | None = None  # the points that end the game

    def __post_init__(self) -> None:
        longer = max(self.board.width, self.board.height)
        if self.rules.min_word > longer:
            raise Refused(
                say(
                    "A word of {letters} letters needs a longer side than {squares} squares",
                    letters=self.rules.min_word,
                    squares=longer,
                )
            )
        if self.first not in (0, 1):
            raise ValueError(f"the first player is 0 or 1, not {self.first}")
        if not _is_pair(self.head_start, 0, MAX_HEAD_START):
            raise Refused(
                say("A head start is 0 to {most} points for each player", most=MAX_HEAD_START)
            )
        targets = range(max(self.head_start) + 1, MAX_TARGET + 1)
        if self.target is not None and not (type(self.target) is int and self.target in targets):
            raise Refused(
                say(
                    "The target must be above both head starts: from {least} to {most} points",
                    least=targets[0],
                    most=MAX_TARGET,
                )
            )
        if self.language in ("", "en"):
            # English alone goes unnamed, so that every release can open its games.
            object.__setattr__(self, "language", "en" if self.extra_words else "")

    @property
    def against_computer(self) -> bool:
        """Whether the computer is one of the players."""
        return any(player.level for player in self.players)

    @property
    def helped(self) -> bool:
        """Whether the game had a hint, other help or a head start for a person."""
        starts = zip(self.head_start, self.players, strict=True)
        return self.assisted or self.hinted or any(n and not who.level for n, who in starts)

    @property
    def dealt(self) -> bool:
        """Whether the board starts as a dealt one does, with letters and no claimed square."""
        marks = str(self.board)
        return CLAIMED not in marks and any(map(str.isalpha, marks))


def _is_pair(pair: tuple[int, ...], least: int, most: int) -> bool:
    return len(pair) == 2 and all(type(one) is int and least <= one <= most for one in pair)


def new_id() -> str:
    """A game's id. It comes from the system, which a memory snapshot cannot freeze."""
    return os.urandom(6).hex()
