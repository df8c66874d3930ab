"""Keeps the screen on while two people think."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window

from game.screens.tasks import spawn
from game.ui.kit.dom import Listeners

if TYPE_CHECKING:
    from js import WakeLockSentinel


class WakeLock:
    """Holds the screen on. A hidden page loses the lock, so it asks again when shown."""

    def __init__(self, listeners: Listeners) -> None:
        self._wanted = self._refused = False
        self._held: WakeLockSentinel | None = None
        self._asking = asyncio.Lock()
        listeners.on(document, "visibilitychange", lambda _: spawn(self._update()))

    def want(self, wanted: bool) -> None:
        """Hold the screen on, or let it sleep. Each input leads to a call."""
        # Safari grants the first lock only just after a tap, so a refusal is tried again.
        if wanted != self._wanted or self._refused:
            self._wanted, self._refused = wanted, False
            spawn(self._update())

    async def _update(self) -> None:
        async with self._asking:
            held = self._held if self._held and not self._held.released else None
            try:
                if self._wanted and not held and not document.hidden:
                    self._held = await window.navigator.wakeLock.request("screen")
                elif held and not self._wanted:
                    self._held = None
                    await held.release()
            except JsException:
                self._refused = self._wanted
            except AttributeError:
                pass  # an older browser, or a page that is not served securely
