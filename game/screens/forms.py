"""What every dialog is made of: a `Form`, and the items that it lists.

Each item has a key, by which the view keeps its element in place.
"""

from __future__ import annotations

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from game.changes import Changes
from game.errors import PlayerError
from game.screens.question import Question
from game.screens.tasks import spawn
from game.text import say, sentences
from game.text.rich import as_written

T = TypeVar("T")
# Takes a name, an extension and the text in parts. Raises Unavailable if nothing was saved.
Download: TypeAlias = Callable[[str, str, Iterable[str]], Awaitable[None]]
# Gives what to say when it is done, or raises PlayerError to say why it failed.
Job: TypeAlias = Callable[[], Awaitable[str | None]]
# The views that game/ui/drawings/views.py has.
View: TypeAlias = Literal[
    "moves", "miniature", "steps", "senses", "word buttons", "QR code", "picture", "days"
]

_JOINERS = "\u200c\u200d"  # Persian names and emoji need them
_WORDS_A_PART = 2000


class PickedFile(NamedTuple):
    """A file that a player chose."""

    name: str
    size: int
    read: Callable[[int], Awaitable[list[bytes]]]  # gives at most so many bytes, in pieces


class Exports(NamedTuple):
    """The browser's ways to hand something over.

    Safari allows `copy` and `send` only during a tap, so call them at once and await them later.
    """

    address: str  # of the site. It is empty for the single file, whose path is private
    download: Download
    copy: Callable[[str, str], Awaitable[str]]  # takes the text and what to say once it is copied
    send: Callable[[str], Awaitable[None]] | None  # the device's share sheet, if it has one
    picture: Callable[[str], Awaitable[None]]  # sends or saves the dialog's picture, by this name
    install: Callable[[str], Awaitable[None]]  # one of the site's packages. Raises Unavailable


def word_lines(words: Iterable[str]) -> Iterator[str]:
    """A word list as the parts of a file."""
    rest = map(as_written, words)
    while part := list(islice(rest, _WORDS_A_PART)):
        yield "\n".join([*part, ""])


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


class Form:
    """A dialog. A subclass gives `title`, `body` and `footer`, which are read after each change."""

    style = ""  # a class for the dialog's element
    focus = ""  # the key of the item that has the keyboard at first

    def __init__(self) -> None:
        self.changes = Changes()
        self.page = ""  # when it changes, the view starts again at the top
        self.question: Question | None = None
        self.status = ""
        self.problem = False  # whether the status is a refusal
        self.closed = False
        self._job: asyncio.Task[None] | None = None
        self._uninterruptible = False

    def title(self) -> str:
        """The dialog's name."""
        raise NotImplementedError

    def body(self) -> list[Item]:
        """What the dialog holds."""
        raise NotImplementedError

    def footer(self) -> list[Item]:
        """The buttons that are always in sight."""
        return [Button("done", say("Done"), self.close)]

    def pages_behind(self) -> int:
        """How often `back` can turn a page before it closes the dialog."""
        return 0

    def back(self) -> None:
        """The browser's Back was pressed."""
        self.close()

    def close(self) -> None:
        """Close the dialog, and stop its job unless that is uninterruptible."""
        self.closed = True
        self.give_up()
        self.changes.announce()

    def closing(self, then: Callable[..., object], *arguments: object) -> Callable[[], None]:
        """What a button does that closes the dialog and then makes a call, such as `go`."""

        def close_and_call() -> None:
            self.close()
            then(*arguments)

        return close_and_call

    def change(self, change: Callable[..., object], *value: object) -> None:
        """Take a control's input. Any refusal goes, since it was about the earlier choices."""
        if self.problem:
            self.status, self.problem = "", False
        change(*value)
        self.changes.announce()

    def ask(self, title: str, detail: str, yes: str, then: Callable[[], object]) -> None:
        """Make a call only if the player agrees."""

        def answer(*, agreed: bool) -> None:
            self.question = None
            if agreed:
                then()

        agree, refuse = partial(answer, agreed=True), partial(answer, agreed=False)
        self.question = Question(title, detail, yes, agree, refuse=refuse)

    def report(self, text: str, *, problem: bool = False) -> None:
        """Show a line above the footer's buttons."""
        self.status, self.problem = text, problem
        self.changes.announce()

    @property
    def busy(self) -> bool:
        """Whether a job is running."""
        return self._job is not None and not self._job.done()

    def run(self, doing: str, job: Job, *, uninterruptible: bool = False) -> None:
        """Start a job in place of the last, and report ``doing`` meanwhile.

        An uninterruptible job runs to its end, and no other starts until then.
        """
        self.give_up()
        if not self.busy:
            self._job, self._uninterruptible = spawn(self._run_and_report(job)), uninterruptible
            self.report(doing)

    def give_up(self) -> None:
        """Stop the job, unless it is uninterruptible."""
        if self._job and not self._uninterruptible:
            self._job.cancel()
            self._job, self.status = None, ""

    async def _run_and_report(self, job: Job) -> None:
        try:
            said, problem = await job() or "", False
        except PlayerError as error:
            said, problem = sentences(str(error)), True
        self._job = None
        self.report(said, problem=problem)
