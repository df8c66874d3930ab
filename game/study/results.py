"""What is remembered of a finished game, even once the game itself is deleted."""

from collections.abc import Collection, Iterable
from typing import Annotated, Literal, NamedTuple, TypeAlias

from game.rules.game import Game
from game.rules.moves import Proving
from game.rules.setup import DEFAULT_PLAYERS, TENTHS
from game.rules.state import Seat

Ending: TypeAlias = Literal["", "resign", "timeout"]  # the last move, if it gave the game away


class WinningWord(NamedTuple):
    """A word that won a challenge, or answered a doubt."""

    word: str
    rarity: int  # its SCOWL size, or 0 if its list does not say
    language: str  # "" for an imported list


class Side(NamedTuple):
    """One player's part in a result."""

    name: str  # "" for someone who played the computer as "You"
    score: int
    level: Annotated[float, TENTHS] | None = None  # None for a person
    matched: bool = False
    counted: bool = True  # in this name's progress. A friend's side by link is not, nor one reset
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
    studied: bool = False  # its words are filled in
    reset: bool = False  # an earlier release has reset one of its players
    ending: Ending | None = None  # the first version did not say

    @property
    def full_star(self) -> bool:
        """Whether it is a win against the computer, without help."""
        beaten = self.winner is not None and self.sides[1 - self.winner].level
        return bool(beaten) and not self.helped

    def ends_like(self, other: "Result") -> bool:
        """Whether the two have the same winner and scores, and both had help or neither had."""
        one, two = ((r.winner, r.helped, [side.score for side in r.sides]) for r in (self, other))
        return one == two

    def seat_of(self, name: str) -> Seat | None:
        """Where the person sat, if the game counts for them."""
        one, other = (side.counted and side.is_person(name) for side in self.sides)
        return int(other) if one != other else None


def games_of(results: Iterable[Result], name: str) -> list[tuple[Result, Seat]]:
    """The results that count for a person, each with their seat."""
    return [(result, seat) for result in results if (seat := result.seat_of(name)) is not None]


def name_against_computer(name: str) -> str:
    """The name on the score card of such a game, where Blue and Red both show as "You"."""
    return "" if name in [player.name for player in DEFAULT_PLAYERS] else name


def winning_words(game: Game, seat: Seat, hinted: Collection[int] = ()) -> tuple[WinningWord, ...]:
    """The words with which a player scored. An allowed or hinted word is no find."""
    found = {}
    for number, (before, move) in enumerate(zip(game.history, game.moves, strict=False)):
        own = before.to_act == seat and number not in hinted
        if own and isinstance(move, Proving):
            for rarity, word in game.word_list.matching(move.proof.word):
                found[word] = WinningWord(word, rarity, game.word_list.language)
    return tuple(found.values())
