"""Plays a moment's notes. No sound is a file."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import document, window

from game.screens.scene import Moment
from game.screens.tasks import spawn
from game.ui.kit.dom import Listeners

if TYPE_CHECKING:
    from js import AudioContext

_ATTACK = 0.008  # seconds. A tone that began at once would click
_SILENT = 0.0001  # an exponential fade cannot reach zero
_AFTER_THE_TAP = 0.1  # seconds: the tap is painted first, and still counts as a gesture
_TIME_TO_START = 1.0  # seconds in which a live context's clock must have moved


class Speaker:
    """Plays notes. Its audio context is made just after a tap, as Safari requires."""

    def __init__(self, listeners: Listeners) -> None:
        self.on = False  # the Sound setting
        self._audio: AudioContext | None = None
        self._next_tap = Listeners()
        self._discard()
        # After a time in the background, iOS may keep a context that runs and makes no sound.
        listeners.on(document, "visibilitychange", lambda _: self._discard())

    def _discard(self) -> None:
        """Drop the context, and make another at the next tap or key."""
        audio, self._audio = self._audio, None
        if audio and audio.state != "closed":
            spawn(_close(audio))
        self._next_tap.release()
        for event in ("click", "keyup"):
            self._next_tap.on(document, event, lambda _: self._tapped())

    def _tapped(self) -> None:
        if self.on:
            self._next_tap.release()
            asyncio.get_event_loop().call_later(_AFTER_THE_TAP, lambda: spawn(self._unlock()))

    async def _unlock(self) -> None:
        with suppress(JsException, AttributeError):
            await (await self._context()).resume()

    async def _context(self) -> AudioContext:
        if self._audio is None:
            # Chromium holds up the page while it starts its sound service, but not for this call.
            with suppress(JsException, AttributeError):
                await window.navigator.mediaDevices.enumerateDevices()
        self._audio = self._audio or window.AudioContext.new()
        return self._audio

    async def play(self, moment: Moment) -> None:
        """Sound the moment, if the device has a speaker and the browser lets it."""
        from game.screens.stage.tunes import tune

        with suppress(JsException, AttributeError):
            audio = await self._context()
            now = audio.currentTime
            for hertz, start, length, volume in tune(moment):
                tone, loudness = audio.createOscillator(), audio.createGain()
                tone.type, tone.frequency.value = "triangle", hertz
                loudness.gain.setValueAtTime(0, now + start)
                loudness.gain.linearRampToValueAtTime(volume, now + start + _ATTACK)
                loudness.gain.exponentialRampToValueAtTime(_SILENT, now + start + length)
                tone.connect(loudness).connect(audio.destination)
                tone.start(now + start)
                tone.stop(now + start + length)
            await asyncio.sleep(_TIME_TO_START)
            if audio is self._audio and audio.currentTime == now:
                self._discard()


async def _close(audio: AudioContext) -> None:
    with suppress(JsException):
        await audio.close()
