"""What is remembered of a finished game, even once the game itself is deleted."""

from typing import Annotated, NamedTuple

from game.rules.game import Game
from game.rules.moves import Proving
from game.rules.setup import DEFAULT_PLAYERS, TENTHS
from game.rules.state import Seat

UNNAMED = DEFAULT_PLAYERS[0].name  # whoever plays the computer without giving a name


class WinningWord(NamedTuple):
    """A word that won a challenge, or answered a doubt."""

    word: str
    rarity: int  # its SCOWL size, or 0 if its list does not say
    language: str  # "" for an imported list


class Side(NamedTuple):
    """One player's part in a result."""

    name: str
    score: int
    level: Annotated[float, TENTHS] | None = None  # None for a person
    matched: bool = False
    counted: bool = True  # for this name's progress: not once reset, nor for a friend by link
    accuracy: Annotated[int, range(101)] | None = None
    words: tuple[WinningWord, ...] = ()

    def is_person(self, name: str) -> bool:
        """Whether this is the person of that name, in any case."""
        return self.level is None and self.name.casefold() == name.casefold()


class Result(NamedTuple):
    """A finished game."""

    key: str  # of the saved game, which may be a copy, and may be gone
    time: int  # seconds since 1970
    sides: tuple[Side, Side]
    winner: Annotated[Seat, (0, 1)] | None
    helped: bool = False  # by a hint, an allowed word, an undo or a head start
    studied: bool = False  # accuracy and words are filled in
    reset: bool = False  # one of its players has started afresh since

    @property
    def matched(self) -> bool:
        """Whether it was a game of Match me."""
        return any(side.matched for side in self.sides)

    @property
    def challenger(self) -> str:
        """The name of the person who played the computer, or "" in a game between two people."""
        people = [side.name for side in self.sides if side.level is None]
        return people[0] if len(people) == 1 else ""

    def seat_of(self, name: str) -> Seat | None:
        """Where the person sat, if the game counts for them."""
        one, other = (side.is_person(name) for side in self.sides)
        seat = int(other)
        return seat if one != other and self.sides[seat].counted else None

    def points(self, seat: Seat) -> float:
        """1 for a win, a half for a draw, and 0 for a loss."""
        return 0.5 if self.winner is None else float(self.winner == seat)


def name_against_computer(name: str) -> str:
    """Whose result it is. The default name of either seat means the same unnamed person."""
    return UNNAMED if name in ("", *[player.name for player in DEFAULT_PLAYERS]) else name


def winning_words(game: Game, seat: Seat) -> tuple[WinningWord, ...]:
    """The words with which a player scored. One that the players allowed is no find."""
    found = {}
    for moment in game.history:
        move, before = moment.last_move, moment.previous
        if isinstance(move, Proving) and before and before.to_act == seat:
            for rarity, word in game.word_list.matching(move.proof.word):
                found[word] = WinningWord(word, rarity, game.word_list.language)
    return tuple(found.values())
