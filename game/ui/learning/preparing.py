"""Opens a screen after the tap that asked for it, which has paid for the imports already."""

from collections.abc import Callable
from typing import TypeVar

from game.screens.scene import Mode
from game.screens.tasks import in_slices, spawn
from game.ui.app import App
from game.work import Work

T = TypeVar("T")


def soon(open_: Callable[[], None]) -> None:
    """Open something in a task of its own."""

    async def wait_and_open() -> None:
        open_()

    spawn(wait_and_open())


def enter_when_ready(app: App, work: Work[T], make: Callable[[T], Mode]) -> None:
    """The stage stays as it is meanwhile. If the player goes elsewhere, nothing opens."""
    asked_from = app.mode

    async def prepare() -> None:
        result = await in_slices(work)
        if app.mode is asked_from:
            app.enter(make(result))

    spawn(prepare())
