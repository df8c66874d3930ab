"""Plays a moment's notes. No sound is a file."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

from pyodide.ffi import JsException
from pyscript import window

from game.screens.scene import Moment
from game.screens.stage.tunes import tune
from game.screens.tasks import spawn

if TYPE_CHECKING:
    from js import AudioContext

_ATTACK = 0.008  # seconds. A tone that began at once would click
_SILENT = 0.0001  # an exponential fade cannot reach zero


@cache
def _context() -> AudioContext:
    return window.AudioContext.new()


async def play(moment: Moment) -> None:
    """Sound the moment, if the device has a speaker and the browser lets it."""
    if not _context.cache_info().currsize:
        # Chromium holds up the page while it starts its sound service for a context, but not here.
        with suppress(JsException, AttributeError):
            await window.navigator.mediaDevices.enumerateDevices()
    with suppress(JsException, AttributeError):
        audio = _context()
        if audio.state != "running":
            spawn(_resume(audio))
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


async def _resume(audio: AudioContext) -> None:
    with suppress(JsException):
        await audio.resume()
