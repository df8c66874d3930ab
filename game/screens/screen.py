"""What every screen can be asked. The page has one stage, and one screen at a time has it."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from game.changes import Changes
from game.rules.board import Square
from game.screens.scene import Scene
from game.screens.tasks import spawn
from game.storage.stores import Fields, Storage


class Screen:
    """Hears input and describes a scene. The page redraws after each input by itself."""

    def __init__(self) -> None:
        self.changes = Changes()  # for what happens between inputs
        self._tasks: set[asyncio.Task[None]] = set()

    def scene(self) -> Scene:
        """What to show now. It changes nothing."""
        raise NotImplementedError

    def place(self) -> Fields:
        """What it takes to come back here after a reload."""
        return {}

    def remember(self, storage: Storage) -> None:
        """The place has changed. A lesson or a puzzle keeps it, to be there on any return."""

    def select(self, square: Square) -> None:
        """The arrow keys reached a square."""

    def tap(self, square: Square) -> None:
        """A square was tapped, or Space was pressed on it."""
        self.select(square)

    def letter(self, letter: str) -> None:
        """An upper-case letter was pressed while no word is asked for."""

    def typed(self, text: str) -> None:
        """The word field now holds this."""

    def submit(self) -> None:
        """Enter was pressed in the word field."""

    def escape(self) -> None:
        """Escape was pressed."""

    def enter(self) -> None:
        """The screen takes the stage."""

    def leave(self) -> None:
        """Another screen takes the stage, so background work stops."""
        for task in tuple(self._tasks):
            task.cancel()

    def background(self, job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Start a job that ends with the screen. The page redraws once it is done."""
        task = spawn(job)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled():
            self.changes.announce()
