"""The sound of each moment, as notes. They are all of one scale, so any two go together."""

from typing import NamedTuple

from game.screens.scene import Moment


class Note(NamedTuple):
    """One plucked tone. Times are in seconds."""

    hertz: float
    start: float
    length: float
    volume: float


# Semitones above middle C, the time from one note to the next, and how long each rings.
_CLAIM = ((0, -5), 0.06, 0.14)  # a stamp coming down
_CHALLENGE = ((7, 12, 16), 0.08, 0.3)
_WIN = ((0, 4, 7, 12, 16), 0.12, 0.7)
_DRAW = ((7, 4, 7), 0.16, 0.5)
_LOW_TIME = ((21, 21), 0.18, 0.07)

_MIDDLE_C = 261.63
_VOLUME = 0.07


def tune(moment: Moment) -> list[Note]:
    """What to play."""
    ending = _DRAW if moment.seat is None else _WIN
    tunes = {"claim": _CLAIM, "challenge": _CHALLENGE, "low time": _LOW_TIME, "end": ending}
    pitches, step, length = tunes[moment.kind]
    return [
        Note(_MIDDLE_C * 2 ** (pitch / 12), count * step, length, _VOLUME)
        for count, pitch in enumerate(pitches)
    ]
