"""Asking the opponent, answering them, and carrying out what was agreed."""

from game.rules.game import Game
from game.rules.moves import Allow, Forfeit, Move, Resign
from game.rules.state import Seat
from game.table.remote import RESIGNED
from game.table.seats import Request
from game.table.table import Table
from game.table.undo import take_back


def ask(table: Table, request: Request) -> bool:
    """Put a request to the opponent, and say whether they agreed at once."""
    if table.overtaken():
        return False
    if agreed := table.seats[1 - request.by].ask(request):
        _carry_out(table, request)
    table.changes.announce()
    return agreed


def answer(table: Table, request: Request, *, agreed: bool) -> None:
    """Answer a request, if it is still the open one."""
    table.overtaken()
    if table.request != request:
        return
    table.drop_request()
    if table.remote:
        table.remote.answer(agreed=agreed)
    if agreed:
        _carry_out(table, request)
    table.changes.announce()


def withdraw(table: Table) -> None:
    """Take back what was asked of a player at another device."""
    with table.changing():
        if table.remote:
            table.remote.withdraw()


def resign(table: Table) -> None:
    """Give up for the player to act or, on two devices, for this one's at any time."""
    if not table.remote:
        table.play(Resign())
        return
    with table.changing():
        if not table.game.over:
            table.remote.consent(RESIGNED)
            table.advance(table.game.replay(resignation(table.game, table.remote.pairing.seat)))


def resignation(game: Game, seat: Seat) -> Move:
    """The move by which a seat gives up."""
    return Resign() if game.to_act == seat else Forfeit()


def _carry_out(table: Table, request: Request) -> None:
    """A word is allowed on its asker's device, and a rematch is a table of its own."""
    if request.kind == "undo":
        take_back(table, request)
    elif request.kind == "allow" and request.by in table.here:
        table.play(Allow(request.word))
