"""A dialog whose buttons start work that takes a while and may be refused."""

from collections.abc import Awaitable, Callable

from game.screens.tasks import spawn
from game.text import sentences
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el


class JobDialog(Dialog):
    """Runs one job at a time, and says in its footer how that is going."""

    def __init__(self, title: str) -> None:
        super().__init__(title, "saves")
        self._status = el("p.status", role="status")
        self._busy = False
        self.footer.append(self._status)

    def say(self, text: str, *, problem: bool = False) -> None:
        """Show how things stand."""
        self._status.classList.toggle("problem", problem)
        self._status.textContent = text

    def run(self, doing: str, job: Callable[[], Awaitable[str | None]]) -> None:
        """Start a job. It gives what to say at its end, or raises ValueError or OSError."""
        if not self._busy:
            self._busy = True
            self.say(doing)
            spawn(self._run(job))

    async def _run(self, job: Callable[[], Awaitable[str | None]]) -> None:
        try:
            self.say(await job() or "")
        except (ValueError, OSError) as error:
            self.say(sentences(str(error)), problem=True)
        finally:
            self._busy = False
