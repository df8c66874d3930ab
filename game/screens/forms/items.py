"""What a dialog can hold. Each item has a key, by which the view keeps its element in place."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from game.screens.forms.files import PickedFile

T = TypeVar("T")
# The views that game/ui/drawings/views.py has.
View: TypeAlias = Literal[
    "moves", "miniature", "steps", "senses", "word buttons", "QR code", "picture", "days"
]

_JOINERS = "\u200c\u200d"  # Persian names and emoji need them


class Option(NamedTuple):
    """One of several things to choose."""

    label: str
    note: str = ""
    small: str = ""
    face: str = ""


class Pick(NamedTuple):
    """A choice of one option: a drop-down list, or cards if it has a style."""

    key: str
    label: str
    options: dict[str, Option]  # by their values, written out
    value: int  # the place of the chosen option, or -1
    change: Callable[[int], object]
    style: str = ""


class Toggle(NamedTuple):
    """A switch."""

    key: str
    label: str
    note: str
    value: bool
    change: Callable[[bool], object]


class Entry(NamedTuple):
    """A field for text."""

    key: str
    label: str
    value: str
    change: Callable[[str], object] | None  # without it, the text is there to be copied
    placeholder: str = ""
    limit: int | None = None
    then: str = ""  # the key of the control that Return moves on to
    rows: int = 1
    marker: str = ""  # scripts find the field by an attribute of this name, after "data-"
    entered: Callable[[], bool] | None = None  # hears Return, and says whether it acted on it


class Note(NamedTuple):
    """Text to read. ``words`` and ``lines`` are styles for what a player's file holds."""

    key: str
    text: str
    style: Literal["", "title", "note", "problem", "words", "lines"] = "note"


class Button(NamedTuple):
    """A button. An icon shows in place of the label."""

    key: str
    label: str
    change: Callable[[], object]
    style: str = ""
    note: str = ""
    spoken: str = ""
    icon: str = ""
    disabled: bool = False
    current: bool = False  # it stands for what is on the stage now
    face: str = ""  # one of the computer's


class Figures(NamedTuple):
    """A table. The first cell of each row is its heading."""

    key: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str | int]]


class Drawing(NamedTuple):
    """Something that is no plain control, and so has a view of its own."""

    key: str
    view: View
    value: object  # what the view is given
    change: Callable[[str], object] | None = None  # hears the ``data-choice`` of a tapped part


class FileButton(NamedTuple):
    """A button that asks for a file."""

    key: str
    label: str
    change: Callable[[PickedFile], object]
    style: str = ""


class Group(NamedTuple):
    """Controls that belong together. With a label, they are folded under it."""

    key: str
    style: str
    items: list[Item]
    label: str = ""
    summary: str = ""  # of what is folded away
    seat: int | None = None  # whose ink it takes
    language: str | None = None  # of what is folded, if that is not the page's


Item: TypeAlias = Pick | Toggle | Entry | Note | Figures | Drawing | Button | FileButton | Group


def pick(
    key: str,
    label: str,
    options: Iterable[tuple[T, Option | str]],
    value: T | None,
    change: Callable[[T], object],
    style: str = "",
) -> Pick:
    """A choice between values of any type, each with its option or label."""
    pairs = list(options)
    values = [own for own, _ in pairs]
    shown = {str(own): Option(one) if isinstance(one, str) else one for own, one in pairs}
    place = next((place for place, own in enumerate(values) if own == value), -1)
    return Pick(key, label, shown, place, lambda chosen: change(values[chosen]), style)


def tidied(text: str) -> str:
    """A typed name without extra spaces, direction overrides and other unseen characters."""
    seen = [
        mark
        for mark in " ".join(text.split())
        if mark in _JOINERS or unicodedata.category(mark) not in ("Cc", "Cf", "Cs")
    ]
    return " ".join("".join(seen).split()).strip(_JOINERS + " ")
