"""The glue between the page and what the device keeps."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window

from game.rules.game import Game
from game.rules.presets import CLASSIC
from game.screens.tasks import in_slices, spawn
from game.storage.library import GAMES, Library, current, set_current
from game.storage.settings import Settings
from game.storage.stores import SteadyStorage
from game.storage.word_lists import catalogue
from game.table.table import Table
from game.ui.keeping.own_lists import OwnLists
from game.ui.keeping.web_storage import WebStorage
from game.ui.kit.dom import Event, Listeners
from game.words.lexicon import Lexicon
from game.work import Work, finish

if TYPE_CHECKING:
    from game.ui.app import App

_NOT_SAVING = (
    "This game is not being saved, because the browser’s storage is blocked or full. "
    "You can play on, and keep the game as a link or a file with Share."
)
_LIST_MISSING = (
    "This game began with a word list that is not on this device, or another edition of English. "
    "New moves are judged by the built-in list, unless you add that one under Word lists."
)


class Keeper:
    """Saves the live game, finds it again, and keeps it in step with other tabs."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.storage = SteadyStorage(WebStorage("localStorage"))
        self.library = Library(self.storage)
        self.settings = Settings.load(self.storage)
        self.lists = OwnLists(self.storage)
        self._tab = SteadyStorage(WebStorage("sessionStorage"))  # a reload keeps the tab's own game
        self._fault = ""
        self._asked_to_persist = False

    def save_settings(self, settings: Settings) -> None:
        """Use and keep these settings."""
        self.settings = settings
        settings.save(self.storage)

    def load_settings(self) -> None:
        """Use the settings that another tab or a backup has stored."""
        if (settings := Settings.load(self.storage)) != self.settings:
            self.settings = settings
            document.documentElement.dataset.theme = settings.theme
            self._app.redraw()

    async def resume(self) -> Table | None:
        """The game in progress, or None on a first visit."""
        for key in dict.fromkeys([current(self._tab), current(self.storage)]):
            if key and self.library.text(key) is not None:
                return await self._resume(key)
        games, faults = finish(self.library.listing())
        self._fault = next(iter(faults.values()), "")
        return await self._resume(next(iter(games))) if games else None

    async def _resume(self, key: str) -> Table | None:
        seen = self.library.text(key)
        try:
            table = finish(await self._opening(key))
        except ValueError as error:
            self._fault = str(error)
            return None
        self.library.watch(key, seen)
        set_current(self._tab, key)
        return table

    async def begin(self) -> None:
        """Follow other tabs, report what `resume` met, and open any link in the address."""
        listeners = Listeners()  # for the life of the page
        listeners.on(window, "storage", self._stored_elsewhere)
        listeners.on(window, "hashchange", lambda _: spawn(self._open_address()))
        # A tab that slept, or came back from the history, has missed its storage events.
        listeners.on(document, "visibilitychange", lambda _: self._follow())
        if self._fault:
            kept = "It is kept as it is, under My games."
            self._app.warn("damaged", f"A saved game cannot be opened: it {self._fault}. {kept}")
        elif self.library.text(self._app.table.key) is None:
            self.save(self._app.table)  # so that a second tab joins this game, and not another
        self._report(self._app.table)
        await self._open_address()

    def save(self, table: Table) -> None:
        """Save the live game. This is on the path of every tap."""
        key = table.key
        self.library.save(table)
        set_current(self.storage, table.key)
        set_current(self._tab, table.key)
        if table.key != key:
            self._app.notify("This game changed elsewhere too, so yours goes on as a copy.")
        self._report(table)
        if table.notation and not self._asked_to_persist:
            self._asked_to_persist = True
            spawn(_ask_to_persist())

    def catch_up(self, table: Table) -> bool:
        """Take on what another tab has done in this game, and say whether there was anything."""
        return self.library.catch_up(table)

    async def table(self, key: str) -> Table:
        """A stored game, with its word list. Raises ValueError, which says what is wrong."""
        try:
            return await in_slices(await self._opening(key))
        except ValueError as error:
            raise ValueError(f"The saved game {error}.") from None

    async def switch_to(self, key: str) -> None:
        """Make a stored game the live one. Raises ValueError as `table` does."""
        seen = self.library.text(key)
        table = await self.table(key)
        await asyncio.sleep(0)  # drawing a whole board is enough for one task
        self.library.watch(key, seen)
        self.library.catch_up(table)  # with what another tab did in the meantime
        self._app.sit(table)

    def delete(self, key: str) -> None:
        """Forget a game. A new one takes the place of the live game."""
        self.library.delete(key)
        self._app.warn("damaged", "")  # it points to My games, where the player now is
        if key == self._app.table.key:
            self._app.sit(Table(Game(CLASSIC.board, Lexicon.bundled())))
        else:
            self._report(self._app.table)  # there may be room to save now

    async def _opening(self, key: str) -> Work[Table]:
        identity = self.library.read(key).word_list
        return self.library.opening(key, await self.lexicon_or_bundled(identity))

    def word_lists(self) -> list[tuple[str, str]]:
        """The identity and name of each imported list."""
        return list(catalogue(self.storage))

    async def lexicon(self, identity: str) -> Lexicon:
        """The list to start a game with. Raises OSError if the device has lost it."""
        return await self.lists.lexicon(identity)

    async def lexicon_or_bundled(self, identity: str) -> Lexicon:
        """The list to go on with a game, which must open even if its own is missing."""
        try:
            return await self.lexicon(identity)
        except OSError:
            return Lexicon.bundled()

    async def keep_list(self, identity: str, name: str, pieces: list[bytes]) -> bool:
        """Add a list as `OwnLists.keep` does, and give it to the live game if that lacked it."""
        kept, table = await self.lists.keep(identity, name, pieces), self._app.table
        if table.game.setup.word_list == identity != table.game.word_list.identity:
            await self.switch_to(table.key)
        return kept

    def _report(self, table: Table) -> None:
        game = table.game
        missing = game.setup.word_list != game.word_list.identity and not game.over
        self._app.warn("word list", _LIST_MISSING if missing else "")
        self._app.warn("saving", "" if self.storage.saving else _NOT_SAVING)

    def _stored_elsewhere(self, event: Event) -> None:
        if event.key == GAMES + self._app.table.key:
            self._follow()
        else:
            self.load_settings()

    def _follow(self) -> None:
        if self.catch_up(self._app.table):
            self._app.redraw()

    async def _open_address(self) -> None:
        if window.location.hash.startswith("#g"):
            from game.ui.keeping.opening import open_address

            await open_address(self._app)


async def _ask_to_persist() -> None:
    """Without this, a browser that is short of space may clear the saved games."""
    with suppress(JsException, AttributeError):  # plain http has no such request
        await window.navigator.storage.persist()
