"""Asks the browser not to clear the saved games when it is short of space."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from game.changes import Changes
from game.screens.tasks import spawn


def ask_to_persist() -> None:
    """Ask the browser to keep the data. Firefox asks the player, and others decide alone."""

    async def ask() -> None:
        with suppress(JsException, AttributeError):  # plain http has no such request
            await window.navigator.storage.persist()

    spawn(ask())


def persist_from_first_move(changes: Changes, has_moves: Callable[[], bool]) -> None:
    """Ask as soon as there is a game to lose, where that interrupts nobody."""

    def changed() -> None:
        if has_moves():
            changes.forget(changed)
            if "Firefox/" not in window.navigator.userAgent:
                ask_to_persist()

    changes.listen(changed)
