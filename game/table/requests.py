"""Asking the opponent, answering them, and carrying out what was agreed."""

from game.rules.moves import Allow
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


def _carry_out(table: Table, request: Request) -> None:
    """A word is allowed on its asker's device, and a rematch is a table of its own."""
    if request.kind == "undo":
        take_back(table, request)
    elif request.kind == "allow" and request.by in table.here:
        table.play(Allow(request.word))
