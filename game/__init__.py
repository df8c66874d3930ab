"""Empty Squares, a two-player word game. These names are the whole public API."""

from typing import TYPE_CHECKING

from game.rules.board import Board
from game.rules.errors import IllegalMove
from game.rules.fitting import legal_letters
from game.rules.game import Game
from game.rules.options import Rules
from game.words.lexicon import Lexicon

if TYPE_CHECKING:
    from game.players.bot import Bot

__all__ = ["Board", "Bot", "Game", "IllegalMove", "Lexicon", "Rules", "legal_letters"]


def __getattr__(name: str) -> object:
    # A game between two people should not wait for the computer player to load.
    if name == "Bot":
        from game.players.bot import Bot

        return Bot
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
