"""The lines that a record has only when an option is in use. A new option is one more entry."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from game.rules.record_head import integer, keyword, on_off, switch, token, unlike
from game.rules.setup import Clock, Setup


class Option(NamedTuple):
    """How one field of `Setup` is written and read."""

    name: str
    field: str
    since: int  # the first version of the record to have it
    write: Callable[[Any], str]
    read: Callable[[str], object]

    def is_used(self, setup: Setup) -> bool:
        """Whether the setup differs from the default here."""
        return bool(getattr(setup, self.field) != getattr(Setup, self.field))

    def applied(self, setup: Setup, value: str) -> Setup:
        """The setup with the value of this option's line."""
        changes: dict[str, Any] = {self.field: self.read(value)}
        return replace(setup, **changes)


def _two(value: str, example: str) -> list[str]:
    if len(pair := keyword(value).split(maxsplit=2)) != 2:
        raise unlike(example)
    return pair


def _write_clock(clock: Clock) -> str:
    return "minutes {} {} increment {} left {} {}".format(
        *clock.minutes, clock.increment, *clock.left
    )


def _read_clock(value: str) -> Clock:
    match keyword(value).split(maxsplit=8):
        case ["minutes", one, two, "increment", increment, "left", first, second]:
            left = integer(first), integer(second)
            return Clock((integer(one), integer(two)), integer(increment), left)
    raise unlike(_write_clock(Clock.full((5, 5), 2)))


OPTIONS = (
    Option(
        "head start",
        "head_start",
        2,
        lambda points: " ".join(map(str, points)),
        lambda value: tuple(map(integer, _two(value, "0 3"))),
    ),
    Option("clock", "clock", 2, _write_clock, _read_clock),
    Option("everyday words", "everyday", 2, on_off, switch),
    Option(
        "hints",
        "hints",
        2,
        lambda seats: " ".join(map(on_off, seats)),
        lambda value: tuple(map(switch, _two(value, "on off"))),
    ),
    Option("language", "language", 2, str, token),
    Option("extra words", "extra_words", 2, str, token),
    Option("target", "target", 3, str, integer),
)
