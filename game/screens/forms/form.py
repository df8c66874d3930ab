"""The model of a dialog: what it shows, and the job that one of its buttons has started."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from game.changes import Changes
from game.errors import PlayerError
from game.screens.forms.items import Item
from game.screens.question import Question
from game.screens.tasks import spawn
from game.text import sentences

# Gives what to say when it is done, or raises PlayerError to say why it failed.
Job: TypeAlias = Callable[[], Awaitable[str | None]]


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
        return []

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
