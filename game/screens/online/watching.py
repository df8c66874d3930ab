"""An online game on the page of someone who has no seat in it."""

from functools import partial

from game.screens.routes import ToDialog
from game.screens.scene import Action, Scene
from game.screens.wording.names import name
from game.table import requests
from game.table.pairing import GUEST, HOST
from game.table.seats import Request
from game.table.table import Table
from game.text import say, sentences


def watching(table: Table, headline: str) -> Scene:
    """One who came to play is told who has the seat, until they choose to watch."""
    game, remote = table.game, table.remote
    assert remote
    pairing, host, guest = remote.pairing, name(game, HOST), name(game, GUEST)
    if pairing.content:
        own = Action(say("New game"), ToDialog.NEW_GAME)  # in place of the letter keys
        detail = say("You are watching. Each move shows by itself.")
        return Scene(game, headline, detail, answers=(own,))
    taken = say("{name} has this seat", name=guest)
    if remote.is_asking(pairing.mine):
        asked = say("You asked {name} for the seat.", name=host)
        cancel = Action(say("Cancel"), partial(requests.withdraw, table))
        detail = say("Sending your request…") if pairing.untold else asked
        return Scene(game, taken, detail, answers=(cancel,))
    detail = sentences(
        say("An invitation seats one person."),
        say("If that was you on another browser, ask {name} for the seat.", name=host),
    )
    if pairing.mine.ask.kind == "seat":
        detail = say("{name} did not give you the seat.", name=host)
    ask = Action(say("Ask for the seat"), partial(requests.ask, table, Request("seat", GUEST)))
    return Scene(
        game, taken, detail, answers=(ask, Action(say("Watch"), partial(_watch, table), True))
    )


def _watch(table: Table) -> None:
    with table.changing():
        if table.remote:
            table.remote.note(content=True)
