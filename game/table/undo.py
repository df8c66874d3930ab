"""Undo and redo at a table."""

from game.rules.errors import IllegalMove
from game.rules.game import Game
from game.rules.moves import Accept, Claim, Concede, Decline, Doubt, Proving, Timeout
from game.table.clock import taken_back
from game.table.seats import Computer, Request
from game.table.table import Table
from game.text import say


def undo_request(table: Table) -> Request | None:
    """What Undo would ask for: the last move made here taken back, with any replies to it."""
    game, here, reveals = table.game, table.here, False
    if (game.over and table.remote) or isinstance(game.last_move, Timeout):
        return None  # the opponent has left, or there would be no time to play on
    for keep in reversed(range(len(table.notation))):
        assert game.previous is not None
        reveals, game = reveals or _revealed_something(game), game.previous
        if game.to_act in here and not table.needs_no_answer(game):
            return Request("undo", game.to_act, keep=keep, reveals=reveals)
    return None


def take_back(table: Table, request: Request) -> None:
    """Carry out an undo that was agreed. The caller announces it."""
    game, setup = table.clock.charged(table.game), table.game.setup
    for _ in table.notation[request.keep :]:
        assert game.last_move is not None
        table.undone.append(game.last_move)
        game = taken_back(game)
    if table.remote:
        table.undone.clear()  # the other player has a say in what comes next
    assisted = setup.assisted or (request.reveals and setup.against_computer)
    game = game.noting(hinted=setup.hinted, assisted=assisted)
    table.stand_at(game, table.notation[: request.keep])


def can_redo(table: Table) -> bool:
    """Whether an undone move can be made again."""
    if not table.undone or table.seats[table.game.to_act] is table.remote:
        return False
    move = table.undone[-1]
    return not (isinstance(move, Claim) and table.barred(move.square))


def redo(table: Table) -> None:
    """Make the last undone move again, and the computer's replies to it."""
    if table.overtaken():
        return
    if not can_redo(table):
        raise IllegalMove(say("There is no move to redo"))
    while True:
        table.advance(table.game.replay(table.undone[-1]))
        if not (table.undone and isinstance(table.seats[table.game.to_act], Computer)):
            break
    table.changes.announce()


def _revealed_something(game: Game) -> bool:
    """Whether the last move told something about a square. An ending does: it opens the review."""
    move = game.last_move
    return game.over or isinstance(move, Claim | Accept | Doubt | Concede | Proving | Decline)
