"""A question to answer before anything else is done. A scene or a dialog can ask one."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.state import Seat


class Question(NamedTuple):
    """Two buttons and what each does. Escape and the browser's Back count as no."""

    title: str
    detail: str
    yes: str
    agree: Callable[[], object]
    no: str = ""  # Cancel, if it is empty
    refuse: Callable[[], object] = lambda: None
    facing: Seat | None = None  # who must answer, when the players sit face to face
