"""Asks the browser not to clear the saved games when it is short of space."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.screens.shell.session import Session
from game.screens.tasks import spawn


def ask_to_persist() -> None:
    """Firefox puts the question to the player. Other browsers decide by themselves."""

    async def asking() -> None:
        with suppress(JsException, AttributeError):  # plain http has no such request
            await window.navigator.storage.persist()

    spawn(asking())


def persist_from_first_move(session: Session) -> None:
    """Ask as soon as there is a game to lose, where that interrupts nobody."""

    def changed() -> None:
        if session.table.notation:
            session.changes.forget(changed)
            if "Firefox/" not in window.navigator.userAgent:
                ask_to_persist()

    session.changes.listen(changed)
