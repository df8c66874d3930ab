"""Empty Squares, a two-player word game. docs/api.md describes the public names."""

from typing import TYPE_CHECKING

from game.rules.board import Board
from game.rules.errors import IllegalMove
from game.rules.fitting import legal_letters
from game.rules.game import Game
from game.rules.options import Rules
from game.words.lexicon import Lexicon

if TYPE_CHECKING:
    from game.players.bot import Bot
    from game.rules.dealing import deal

__all__ = ["Board", "Bot", "Game", "IllegalMove", "Lexicon", "Rules", "deal", "legal_letters"]


def __getattr__(name: str) -> object:
    # The first game needs neither of these, so the start does not wait for them.
    if name == "Bot":
        from game.players.bot import Bot

        return Bot
    if name == "deal":
        from game.rules.dealing import deal

        return deal
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
