"""Who the page shows the computer as. `game.players.opponents` has how each of the six plays."""

from typing import NamedTuple

from game.players.opponents import OPPONENTS
from game.text import Message, later


class Character(NamedTuple):
    """A name and a face for the computer."""

    name: Message
    face: str  # its ``data-face``, which web/styles/faces.css draws
    level: float = 0


_NAMES = {
    "doodle": later("Doodle"),
    "blot": later("Blot"),
    "scroll": later("Scroll"),
    "zigzag": later("Zigzag"),
    "pounce": later("Pounce"),
    "abacus": later("Abacus"),
}
LADDER = tuple(
    Character(name, face, level)
    for (face, name), level in zip(_NAMES.items(), OPPONENTS, strict=True)
)
COMPUTER = Character(later("Computer"), "computer")


def character(level: float, *, matched: bool) -> Character:
    """One of the six, or plain Computer for Match me and for any other level."""
    return next((one for one in LADDER if one.level == level and not matched), COMPUTER)


def rung_at(level: float) -> Character:
    """The strongest of the six at or below a level. A win at that level earns its star."""
    return [one for one in LADDER if one.level <= level][-1]


def above(rung: Character) -> Character | None:
    """The next one up the ladder."""
    return next((one for one in LADDER if one.level > rung.level), None)
