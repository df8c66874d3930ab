"""Traps: letters that make a square look empty to the opponent, when it is not."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Accept, Allow, Claim, Refute, Write


def trap_letter(game: Game) -> Square | None:
    """The square of the letter that set the trap, if the last move sprang one.

    The challenger wrote that letter in the turn just before the claim, and their word uses it.
    """
    challenge, earlier = game.last_move, game.previous
    if not isinstance(challenge, Refute):
        return None
    while earlier and isinstance(earlier.last_move, Claim | Accept | Allow):
        earlier = earlier.previous
    move = earlier.last_move if earlier else None
    return (
        move.square if isinstance(move, Write) and move.square in challenge.proof.letters else None
    )
