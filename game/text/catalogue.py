"""Looks messages up in the current language. English is the source, and needs no catalogue."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.text.rich import filled, joined

if TYPE_CHECKING:
    from gettext import NullTranslations


class Formats:
    """Numbers and lists in English. For any other language, the page asks the browser."""

    def number(self, number: int) -> str:
        return f"{number:,}"

    def separators(self, items: list[str], either: bool) -> list[str]:
        """What stands between each two of the items."""
        return [", "] * (len(items) - 2) + [" or " if either else " and "]


_code, _formats = "en", Formats()
_catalogue: NullTranslations | None = None


def use(
    code: str = "en", catalogue: NullTranslations | None = None, formats: Formats | None = None
) -> None:
    """Speak this language from now on."""
    global _code, _catalogue, _formats
    _code, _catalogue, _formats = code, catalogue, formats or Formats()


def language() -> str:
    """The code of the language that the page speaks, which need not be that of the words."""
    return _code


def say(message: str, /, **fields: object) -> str:
    """A message in the current language: ``say("{name} to play", name=name)``."""
    text = _catalogue.gettext(message) if _catalogue else message
    return filled(text, fields) if fields else text


def say_in(context: str, message: str, /, **fields: object) -> str:
    """`say`, for English that has several senses, or that a translator could not place."""
    return filled(_catalogue.pgettext(context, message) if _catalogue else message, fields)


def say_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """A message whose form depends on a number, which is its field ``count``."""
    english = singular if count == 1 else plural
    text = _catalogue.ngettext(singular, plural, count) if _catalogue else english
    return filled(text, {"count": _formats.number(count) if count >= 1000 else count, **fields})


class Message:
    """A message that is translated when it is called, for tables that are made at import time."""

    def __init__(self, source: str) -> None:
        self.source = source

    def __call__(self, **fields: object) -> str:
        return filled(_catalogue.gettext(self.source) if _catalogue else self.source, fields)


def later(message: str, /) -> Message:
    """Mark a message for the catalogue, to be said later."""
    return Message(message)


def sentences(*parts: str) -> str:
    """Whole messages one after another, each once, and each with its full stop."""
    pieces: list[str] = []
    for part in dict.fromkeys(filter(None, parts)):
        pieces += [part, " " if part[-1] in ".?!…" else ". "]
    return joined([*pieces[:-1], pieces[-1].rstrip()]) if pieces else ""


def listed(items: Iterable[object], *, either: bool = False) -> str:
    """Squares, letters or words as a person lists them: "A, B and C", or "A, B or C"."""
    first, *others = (item if isinstance(item, str) else str(item) for item in items)
    pairs = zip(_formats.separators([first, *others], either), others, strict=False)
    return joined([first, *(piece for pair in pairs for piece in pair)])
