"""Which won challenges were the player's own work, and which of them sprang a trap."""

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Accept, Allow, Claim, Refute, Write
from game.table.table import Table


def own_challenge(table: Table, game: Game) -> bool:
    """Whether the last move of this position won a challenge, with a word that no hint gave."""
    if not isinstance(game.last_move, Refute):
        return False
    setup, seat = table.game.setup, game.to_act
    if not setup.hinted or setup.players[seat].level:
        return True
    if not table.hinted_moves:  # the hints were taken elsewhere, and nothing says when
        return table.remote is not None and seat in table.here
    history = game.history
    claimed = max(n for n, then in enumerate(history) if isinstance(then.last_move, Claim))
    return not any(claimed <= count < len(history) - 1 for count in table.hinted_moves)


def trap_letter(table: Table, game: Game) -> Square | None:
    """The square of the letter that set the trap, if the last move of this position sprang one.

    The challenger wrote it with that word in mind, or else just before the claim.
    """
    challenge, earlier = game.last_move, game.previous
    if not (isinstance(challenge, Refute) and own_challenge(table, game)):
        return None
    proof, made = challenge.proof, len(game.history)
    for note in reversed(table.words_in_mind):
        mine = note.seat == game.to_act and note.move < made - 1
        if mine and note.proof.word == proof.word and note.square in proof.letters:
            return note.square
    while earlier and isinstance(earlier.last_move, Claim | Accept | Allow):
        earlier = earlier.previous
    move = earlier.last_move if earlier else None
    return move.square if isinstance(move, Write) and move.square in proof.letters else None
