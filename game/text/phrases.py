"""Puts whole messages and lists of names together."""

from collections.abc import Iterable

from game.text.catalogue import say
from game.text.rich import joined


def sentences(*parts: str) -> str:
    """Whole messages one after another, each once, and each with its full stop."""
    pieces: list[str] = []
    for part in dict.fromkeys(filter(None, parts)):
        pieces += [part, " " if part[-1] in ".?!…" else ". "]
    return joined([*pieces[:-1], pieces[-1].rstrip()]) if pieces else ""


def listed(items: Iterable[object], *, either: bool = False) -> str:
    """Squares, letters or words as a person lists them: "A, B and C", or "A, B or C"."""
    *others, last = (item if isinstance(item, str) else str(item) for item in items)
    if not others:
        return last
    first = joined([piece for other in others for piece in (", ", other)][1:])
    if either:
        return say("{first} or {last}", first=first, last=last)
    return say("{first} and {last}", first=first, last=last)
