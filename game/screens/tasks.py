"""Background work on the main thread, in slices short enough that taps never wait."""

import asyncio
from collections.abc import Coroutine
from time import monotonic
from typing import Any, TypeVar

from game.work import Work

T = TypeVar("T")

_SLICE = 0.008  # seconds: half a frame
_running: set[asyncio.Task[None]] = set()  # the event loop holds its tasks only weakly


async def in_slices(work: Work[T]) -> T:
    """Run work to its end, and let the page draw and take taps on the way."""
    try:
        while True:
            await asyncio.sleep(0)
            until = monotonic() + _SLICE
            while monotonic() < until:
                next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def spawn(job: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Start a coroutine. If it fails, the event loop's exception handler hears of it."""
    task = asyncio.ensure_future(job)
    _running.add(task)
    task.add_done_callback(_ended)
    return task


def _ended(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        task.get_loop().call_exception_handler({"message": "a task failed", "exception": error})
