"""A dialog of controls, as data. Each control has a key, by which its view keeps it in place."""

from __future__ import annotations

import unicodedata
from collections.abc import Awaitable, Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from game.screens.jobs import Jobs

T = TypeVar("T")

_JOINERS = "\u200c\u200d"  # Persian names and emoji need them


class Option(NamedTuple):
    """One of several things to choose."""

    label: str
    note: str = ""
    small: str = ""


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
    change: Callable[[str], object]
    placeholder: str = ""
    limit: int | None = None
    then: str = ""  # the key of the control that Return moves on to
    spoken: str = ""  # its name, if the label is not enough
    rows: int = 1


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


class PickedFile(NamedTuple):
    """A file that a player chose."""

    name: str
    size: int
    read: Callable[[], Awaitable[list[bytes]]]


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


Item: TypeAlias = Pick | Toggle | Entry | Note | Button | FileButton | Group


class Confirmation(NamedTuple):
    """A question to answer before something is done."""

    title: str
    detail: str
    yes: str
    run: Callable[[], object]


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


class Form(Jobs):
    """What a dialog holds."""

    def __init__(self) -> None:
        super().__init__()
        self.page = ""  # when it changes, the view starts again at the top
        self.question: Confirmation | None = None  # the view takes it away, and asks it
        self.closed = False

    def title(self) -> str:
        """The dialog's name."""
        raise NotImplementedError

    def body(self) -> list[Item]:
        """The controls."""
        raise NotImplementedError

    def footer(self) -> list[Item]:
        """The buttons that are always in sight."""
        raise NotImplementedError

    def pages_behind(self) -> int:
        """How often `back` can turn a page before it closes the dialog."""
        return 0

    def back(self) -> None:
        """The browser's Back."""
        self.close()

    def close(self) -> None:
        """Close the dialog. A job that could be given up is."""
        self.closed = True
        self.give_up()
        self.changes.announce()

    def change(self, change: Callable[..., object], *value: object) -> None:
        """Take a control's input. A refusal was about the choices as they stood, so it goes."""
        if self.problem:
            self.status, self.problem = "", False
        change(*value)
        self.changes.announce()
