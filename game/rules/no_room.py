"""Claims that nothing could refute, whatever the words."""

from game.rules.game import Game
from game.rules.moves import Accept, Forfeit
from game.rules.proof import room
from game.rules.state import Seat


def claim_has_no_room(game: Game) -> bool:
    """Whether a claim is open on a square where the board's shape leaves no room for a word."""
    claim = game.pending
    return bool(claim and claim.kind == "claim" and not room(game.board, claim.square, game.rules))


def accepts_no_room(after: Game) -> bool:
    """Whether the last move accepted such a claim. The claimant's page may do that itself."""
    before = after.previous
    return isinstance(after.last_move, Accept) and before is not None and claim_has_no_room(before)


def mover(after: Game) -> Seat:
    """Who made the last move. Accepting a claim with no room counts as part of the claim."""
    if isinstance(after.last_move, Forfeit):
        return 1 - after.to_act
    return after.to_act if accepts_no_room(after) else (after.previous or after).to_act
