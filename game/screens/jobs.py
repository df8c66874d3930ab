"""Work that a dialog's button starts, which takes a while and may be refused."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from game.changes import Changes
from game.errors import PlayerError
from game.screens.tasks import spawn
from game.text import sentences

Job: TypeAlias = Callable[[], Awaitable[str | None]]


class Jobs:
    """Runs one job at a time, and says how that is going."""

    def __init__(self) -> None:
        self.changes = Changes()
        self.status = ""
        self.problem = False  # the status is a refusal
        self._job: asyncio.Task[None] | None = None
        self._firm = False

    def report(self, text: str, *, problem: bool = False) -> None:
        """Say how things stand."""
        self.status, self.problem = text, problem
        self.changes.announce()

    @property
    def busy(self) -> bool:
        """Whether a job is running."""
        return self._job is not None and not self._job.done()

    def give_up(self) -> None:
        """Stop the job, unless it must not be left half done."""
        if self._job and not self._firm:
            self._job.cancel()
            self._job, self.status = None, ""

    def run(self, doing: str, job: Job, *, firm: bool = False) -> None:
        """Start a job in place of the last. It gives what to say, or raises PlayerError.

        A firm job runs to its end, and no other starts until then.
        """
        self.give_up()
        if not self.busy:
            self._job, self._firm = spawn(self._reporting(job)), firm
            self.report(doing)

    async def _reporting(self, job: Job) -> None:
        try:
            said, problem = await job() or "", False
        except PlayerError as error:
            said, problem = sentences(str(error)), True
        self._job = None
        self.report(said, problem=problem)
