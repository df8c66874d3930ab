"""The places that a player can ask for. A route is a value, and naming one loads nothing."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

if TYPE_CHECKING:
    from datetime import date

    from game.rules.game import Game
    from game.screens.forms import Form
    from game.screens.online.joining import SeatLink
    from game.study.puzzles import Difficulty
    from game.study.sent_traps import Trap


class ToScreen(Enum):
    """A screen that needs no argument. index.html names one as ``data-screen="tutorial"``."""

    GAME = "game"
    HOME = "home"
    BACK = "back"  # to the game or Home, whichever this screen was opened from
    REMATCH = "rematch"
    COMPUTER_GAME = "computer-game"
    REVIEW = "review"
    TUTORIAL = "tutorial"
    DAILY = "daily"
    MISTAKES = "mistakes"


class ToLevel(NamedTuple):
    """A game against the computer at a level."""

    level: float
    rematch: bool = False  # it has the live game's person and options, and not the remembered ones


class ToPractice(NamedTuple):
    """A puzzle that the player has not seen."""

    difficulty: Difficulty


class ToDay(NamedTuple):
    """The daily puzzle of a date, or of whatever date it is when the route is followed."""

    day: date | None = None
    language: str = ""  # that of a link, which may not be the player's own


class ToTrap(NamedTuple):
    """A trap that a friend sent."""

    trap: Trap


class ToMistake(NamedTuple):
    """The next of the player's own mistakes, as a puzzle."""

    after: str  # the last one's id


class ToDialog(Enum):
    """A dialog that needs no argument. index.html names one as ``data-dialog="menu"``."""

    NEW_GAME = "new-game"
    TWO_PLAYERS = "two-players"
    PLAY_ONLINE = "play-online"
    MOVES = "moves"
    HOW_TO_PLAY = "how-to-play"
    MENU = "menu"
    SETTINGS = "settings"
    MY_GAMES = "my-games"
    OPEN_GAME = "open-game"
    BACKUP = "backup"
    SHARE = "share"
    INVITATION = "invitation"
    WORD_LISTS = "word-lists"
    PUZZLES = "puzzles"
    PROGRESS = "progress"
    CREDITS = "credits"


class ToResult(NamedTuple):
    """A daily puzzle's result, to share."""

    text: str
    link: str  # to that puzzle, from the #


class ToSendTrap(NamedTuple):
    """The link to a game's trap: that of one move, or else the best."""

    game: Game
    move: int = 0


class ToGreeting(NamedTuple):
    """An invitation, which its reader has yet to accept."""

    link: SeatLink


class ToForm(NamedTuple):
    """A dialog whose model is already made, since it needs nothing from the browser."""

    form: Form


class ToMeaning(NamedTuple):
    """What a word means."""

    word: str


ScreenRoute: TypeAlias = ToScreen | ToLevel | ToPractice | ToDay | ToMistake | ToTrap
DialogRoute: TypeAlias = ToDialog | ToMeaning | ToResult | ToSendTrap | ToGreeting | ToForm
Route: TypeAlias = ScreenRoute | DialogRoute
Go: TypeAlias = Callable[[Route], None]
