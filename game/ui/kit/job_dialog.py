"""A dialog whose buttons start jobs."""

from game.screens.jobs import Job, Jobs
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import el


class JobDialog(Dialog):
    """Says in its footer how its job is going."""

    def __init__(self, title: str) -> None:
        super().__init__(title, "saves")
        self._jobs, self._status = Jobs(), el("p.status", role="status")
        self.footer.append(self._status)
        self.follow(self._jobs.changes, self._draw_status)
        self.closed.listen(self._jobs.give_up)

    def _draw_status(self) -> None:
        self._status.classList.toggle("problem", self._jobs.problem)
        self._status.textContent = self._jobs.status

    def run(self, doing: str, job: Job, *, firm: bool = True) -> None:
        """As `Jobs.run`. Most jobs here write something, and must not be left half done."""
        self._jobs.run(doing, job, firm=firm)
