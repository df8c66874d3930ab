"""Notices when the live game ends, or its ending is undone, and has the result kept."""

from contextlib import suppress

from game import late
from game.errors import Refused, Unavailable
from game.screens.shell.session import Session
from game.screens.tasks import spawn
from game.storage.games.saved import Saved


class EndingWatcher:
    """Holds on to a finished game's save, since Undo may come before `Recorder` has loaded."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._ending = self._live_ending()
        session.changes.listen(self._changed)

    def _live_ending(self) -> tuple[str, Saved] | None:
        """The live game's key and its save, if it is over and was played here."""
        table = self._session.table
        if table.game.over and not table.watched:
            with suppress(Refused):
                return table.key, self._session.library.read(table.key)
        return None

    def _changed(self) -> None:
        before, now = self._ending, self._live_ending()
        self._ending = now
        if now and not (before and before[0] == now[0]):
            spawn(self._record(*now, undone=False))
        elif before and not now and before[0] == self._session.table.key:
            spawn(self._record(*before, undone=True))

    async def _record(self, key: str, ending: Saved, *, undone: bool) -> None:
        session = self._session

        with suppress(Unavailable):  # then the result is read from the saved game later
            await late.loaded()
            from game.screens.progress.recording import Recorder

            recorder = Recorder(session.storage, session.loader)
            if undone:
                recorder.undone(key, ending)
            else:
                await recorder.ended(key, ending)
