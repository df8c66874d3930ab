"""Deleting an online game that the other player still waits in."""

from game.screens.progress.recording import Recorder
from game.screens.shell.session import Session
from game.storage.games.saved import Saved
from game.table.requests import resign


def deleting_resigns(saved: Saved) -> bool:
    """Whether it is unfinished, and has this device's seat and someone in the other."""
    online = saved.pairing and saved.pairing.secret and saved.pairing.theirs
    return bool(online) and saved.to_act is not None and not saved.watched


async def resign_and_delete(session: Session, key: str) -> None:
    """The game leaves My games now, and the device once a relay has the resignation."""
    table = session.library.hold(await session.loader.load(key))
    try:
        resign(table)
        await Recorder(session.storage, session.loader).before_deleting(key)
        session.leave(key)
        assert table.remote
        with table.changing():
            table.remote.note(deleted=True)
    finally:
        session.library.release(table)
    session.library.upheavals.announce()
