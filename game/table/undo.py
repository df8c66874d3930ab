"""Undo and redo at a table, and when they need the opponent's consent."""

from game.rules.errors import IllegalMove
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Concede, Doubt, Proving, Timeout
from game.rules.state import Seat
from game.table.clock import taken_back
from game.table.seats import Control
from game.table.table import Table
from game.text import say


def undo_depth(table: Table) -> int:
    """How many moves an undo takes back: the last one made here, and any replies to it."""
    game, seats = table.game, table.seats
    if (game.over and seats.apart) or isinstance(game.last_move, Timeout):
        return 0  # the opponent has left, or there would be no time to play on
    by_link = seats.apart and not table.online  # then nobody is there to agree
    for depth in range(1, len(table.notation) - (0 if table.online else table.sent) + 1):
        assert game.previous is not None
        game = game.previous
        if table.needs_no_answer(game):
            continue
        if seats[game.to_act] is Control.HERE:
            return depth
        if by_link:
            break
    return 0


def undo_consent(table: Table) -> Seat | None:
    """Who at this device must agree to the next undo, if anyone."""
    games = table.game.history[-1 - undo_depth(table) :]
    return (
        1 - games[0].to_act
        if table.seats.shared and any(map(_revealed_something, games[1:]))
        else None
    )


def undo(table: Table) -> None:
    """Take back `undo_depth` moves. Raises IllegalMove if there are none."""
    if not (depth := undo_depth(table)):
        raise IllegalMove(say("There is no move to undo"))
    game, setup, told = table.clock.charged(table.game), table.game.setup, False
    for _ in range(depth):
        assert game.last_move is not None
        told = told or _revealed_something(game)
        table.undone.append(game.last_move)
        table.notation.pop()
        game = taken_back(game)
    assisted = setup.assisted or (told and table.seats.against_computer)
    table.game = game.noting(
        hinted=setup.hinted, hinted_moves=setup.hinted_moves, assisted=assisted
    )
    table.changes.announce()


def can_redo(table: Table) -> bool:
    """Whether an undone move can be made again."""
    if not table.undone or table.seats[table.game.to_act] is Control.ELSEWHERE:
        return False
    move = table.undone[-1]
    return not (isinstance(move, Claim) and table.barred(move.square))


def redo(table: Table) -> None:
    """Make the last undone move again, and the computer's replies to it."""
    if not can_redo(table):
        raise IllegalMove(say("There is no move to redo"))
    while True:
        table.advance(table.game.replay(table.undone[-1]))
        if not (table.undone and table.seats[table.game.to_act] is Control.COMPUTER):
            break
    table.changes.announce()


def _revealed_something(game: Game) -> bool:
    """Whether the last move told something about a square. An ending does: it opens the review."""
    return game.over or isinstance(game.last_move, Claim | Accept | Doubt | Concede | Proving)
