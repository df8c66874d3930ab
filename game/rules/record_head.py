"""The ``name: value`` lines of a record, before its moves, and the plain values in them."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from game.errors import Refused
from game.text import listed, say
from game.words.letters import visible

T = TypeVar("T")

_MAX_TOKEN = 40


def at_line(number: int, problem: object) -> Refused:
    """The error for a fault in one line of a text."""
    return Refused(say("line {number}: {problem}", number=number, problem=problem))


class Head:
    """The lines up to ``moves:``. Each is read once, and a fault names its line."""

    def __init__(self, lines: Iterator[tuple[int, str]], title_number: int) -> None:
        self._fields: dict[str, tuple[int, str]] = {}
        self._end = title_number
        for number, line in lines:
            self._end = number
            name, colon, value = line.partition(":")
            name, value = keyword(name), " ".join(value.split())
            if not colon:
                raise at_line(number, unlike("name: value"))
            if name in self._fields:
                raise at_line(number, say("“{name}” is given twice", name=name[:40]))
            if name == "moves":
                if visible(value):
                    raise at_line(number, say("Each move needs a line of its own"))
                return
            self._fields[name] = number, value
        raise at_line(self._end, say("The record is cut off here, before its moves"))

    def __contains__(self, name: str) -> bool:
        return name in self._fields

    def read(self, name: str, convert: Callable[[str], T], default: T | None = None) -> T:
        """A line's value. Without a default, the line must be there."""
        if name not in self._fields:
            if default is None:
                missing = say("A “{name}:” line is missing before the moves", name=name)
                raise at_line(self._end, missing)
            return default
        number, value = self._fields.pop(name)
        try:
            return convert(value)
        except Refused as error:
            raise at_line(number, error) from None

    def check_all_read(self) -> None:
        """Refuse a line that nothing asked for."""
        for name, (number, _) in self._fields.items():
            raise at_line(number, say("“{name}” is not part of a record", name=name[:40]))


def unlike(example: str) -> Refused:
    """The error for a value that is not of the right form."""
    return Refused(say("Put it like “{example}”", example=example))


def keyword(text: str) -> str:
    """The text in plain lower case, even if a Turkish device has changed its case."""
    return " ".join(visible(text).replace("İ", "i").replace("ı", "i").lower().split())


def token(value: str) -> str:
    """An id, a list's identity or a language's code."""
    text = keyword(value)
    if not (len(text) <= _MAX_TOKEN and text.isascii() and text.replace("-", "").isalnum()):
        raise Refused(
            say(
                "“{text}” must be 1 to {most} letters, digits and hyphens",
                text=value[:40],
                most=_MAX_TOKEN,
            )
        )
    return text


def integer(value: str) -> int:
    """A whole number, which may be negative."""
    digits = keyword(value)
    if not (len(digits) <= _MAX_TOKEN and digits.removeprefix("-").isdecimal()):
        raise Refused(say("“{text}” is not a whole number", text=value[:40]))
    return int(digits)


def choice(value: str, *choices: str) -> int:
    """Which of some keywords a value is."""
    if keyword(value) not in choices:
        wanted = listed(choices, either=True)
        raise Refused(say("Expected {choices}, not “{text}”", choices=wanted, text=value[:40]))
    return choices.index(keyword(value))


def switch(value: str) -> bool:
    """Whether an option is on."""
    return choice(value, "off", "on") == 1


def on_off(on: bool) -> str:
    """The word for an option that is on or off."""
    return "on" if on else "off"
