"""What the page calls the players. A record keeps only what was typed, or a default."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.game import Game
from game.rules.setup import DEFAULT_PLAYERS, Player
from game.rules.state import Seat
from game.screens.wording.opponents import character
from game.table.table import Watched
from game.text import Message, language, say, say_in

PRACTICE = "practice"  # the id of a lesson's or a puzzle's game, whose learner has seat 0

_PERSON, _MACHINE = "●", "▲"  # on the claims of those who have no initials

# These would turn the text after a name round.
_DIRECTION_MARKS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class Shown(NamedTuple):
    """A player as the page shows them."""

    name: str
    initials: str
    you: bool = False  # sentences say "you" to this player
    face: str = ""  # the computer's, which the page draws in place of initials


def shown_name(stored: str) -> str:
    """A stored name, in the page's language if it is a default."""
    if stored == DEFAULT_PLAYERS[0].name:
        return say_in("player", "Blue")
    if stored == DEFAULT_PLAYERS[1].name:
        return say_in("player", "Red")
    return stored.translate(_DIRECTION_MARKS).strip() or "?"


def shown_players(game: Game) -> tuple[Shown, Shown]:
    """The two players, told apart where their names or initials are the same."""
    setup = game.setup
    watched = isinstance(game, Watched)
    return _shown_players(setup.players, setup.id == PRACTICE, watched, language())


@lru_cache(maxsize=8)
def _shown_players(
    players: tuple[Player, Player], practice: bool, watched: bool, _language: str
) -> tuple[Shown, Shown]:
    you = Shown(say("You"), _PERSON, you=True)
    if practice:
        return you, Shown(say("Coach"), _MACHINE)
    if bool(players[0].level) != bool(players[1].level):
        person, computer = sorted(players, key=lambda player: bool(player.level))
        shown_as = character(computer.level or 0, matched=computer.matched)
        machine = Shown(shown_as.name(), _MACHINE, face=shown_as.face)
        if watched or person.name not in [default.name for default in DEFAULT_PLAYERS]:
            you = _shown(person)._replace(you=not watched)
        return (machine, you) if players[0].level else (you, machine)
    one, two = map(_shown, players)
    if one.initials.casefold() == two.initials.casefold():
        # Numbered, they would look like the names of squares.
        longer = [player.name[:2].strip() for player in (one, two)]
        if longer[0].casefold() == longer[1].casefold():
            longer = [one.initials, f"{two.initials[:2]}′"]
        one, two = one._replace(initials=longer[0]), two._replace(initials=longer[1])
    if one.name.casefold() == two.name.casefold():
        one, two = one._replace(name=f"{one.name} 1"), two._replace(name=f"{two.name} 2")
    return one, two


def _shown(player: Player) -> Shown:
    name = shown_name(player.name)
    initials = name[0] if player in DEFAULT_PLAYERS else shown_name(player.initials)
    return Shown(name, initials)


def name(game: Game, seat: Seat) -> str:
    """What to call a player."""
    return shown_players(game)[seat].name


def about(game: Game, seat: Seat, yours: Message, theirs: Message, **fields: object) -> str:
    """The message for "you" if that is who has the seat, or else the one with a ``name``."""
    player = shown_players(game)[seat]
    return yours(**fields) if player.you else theirs(name=player.name, **fields)
