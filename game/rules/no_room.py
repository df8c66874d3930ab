"""Claims that nothing could refute, whatever the words."""

from game.rules.game import Game
from game.rules.proof import room


def claim_has_no_room(game: Game) -> bool:
    """Whether a claim is open on a square where the board's shape leaves no room for a word."""
    claim = game.pending
    return bool(claim and claim.kind == "claim" and not room(game.board, claim.square, game.rules))
