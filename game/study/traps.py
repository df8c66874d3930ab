"""The challenges that a game held: how good each was, and whether it sprang a trap."""

from collections.abc import Collection

from game.rules.board import Square
from game.rules.game import Game
from game.rules.moves import Accept, Allow, Claim, Refute, Write
from game.rules.state import Seat
from game.words.bundles import WIDE


def best_challenges(game: Game, seats: Collection[Seat]) -> list[int]:
    """The numbers of the moves by which these players won a challenge: rarest word first."""
    # A word that is not listed is a rare one, unless the computer had to put up with it.
    unlisted, ranks = 0 if game.setup.assisted else WIDE, {}
    for number, (before, move) in enumerate(zip(game.history, game.moves, strict=False), 1):
        if isinstance(move, Refute) and before.to_act in seats:
            word = move.proof.word
            ranks[number] = next(game.word_list.matching(word), (unlisted, word))[0], len(word)
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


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
