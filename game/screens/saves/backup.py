"""The Backup dialog: everything on this device as one file, and back again."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from time import strftime

from game.errors import Refused
from game.screens.forms import Button, Download, FileButton, Form, Item, Note, PickedFile
from game.screens.saves.open_game import text_of
from game.screens.shell.session import Session
from game.screens.tasks import in_slices
from game.storage.backup.file import (
    MAX_BACKUP,
    Backup,
    PackedList,
    backing_up,
    is_backup,
    reading_backup,
)
from game.storage.backup.restoring import restoring
from game.storage.lists.catalogue import catalogue
from game.text import say, say_count, sentences
from game.words.index import unpacking


class BackupForm(Form):
    """Offers to save a backup, or to restore one."""

    style = "saves"

    def __init__(self, session: Session, download: Download, persist: Callable[[], None]) -> None:
        """``persist`` asks the browser not to clear the site's storage."""
        super().__init__()
        self._back_up, self._persist = partial(back_up, session, download), persist
        self._restore = partial(restore, session)

    def title(self) -> str:
        return say("Backup")

    def body(self) -> list[Item]:
        holds = say("One file holds all your games, word lists, settings and progress.")
        holds = sentences(holds, say("It carries your seats in online games, so keep it private."))
        adds = say("Restoring adds to what is on this device. No game here is lost.")
        replaces = say("The file’s settings replace those here.")
        return [Note("holds", holds, ""), Note("adds", sentences(adds, replaces))]

    def footer(self) -> list[Item]:
        return [
            FileButton("restore", say("Restore"), self._take_file),
            Button("back-up", say("Back up"), self._begin, "primary"),
        ]

    def _take_file(self, file: PickedFile) -> None:
        self.run(say("Restoring…"), partial(self._restore, file), uninterruptible=True)

    def _begin(self) -> None:
        self._persist()  # Firefox puts a question for that, which makes sense here
        self.run(say("Backing up…"), self._back_up, uninterruptible=True)


async def back_up(session: Session, download: Download) -> str:
    """Hand over the file, and say what is not in it."""
    lists, lost = [], []
    for identity, name in catalogue(session.storage):
        pieces = await session.lists.pieces(identity)
        try:
            await in_slices(unpacking(pieces))  # one damaged list would spoil the whole file
            lists.append(PackedList(identity, name, pieces))
        except Refused:
            lost.append(
                say("The word list “{name}” could not be read, and is not in it.", name=name)
            )
    lines = await in_slices(backing_up(session.storage, lists))
    await download(f"Empty Squares backup {strftime('%Y-%m-%d')}", "jsonl", lines)
    return sentences(say("Saved. Keep the file somewhere other than this device."), *lost)


async def restore(session: Session, file: PickedFile) -> str:
    """Add a backup to the device and say what it held. Raises if any of that fell short."""
    try:
        backup = await _read(file)
    except Refused as error:
        raise Refused(sentences(say("Nothing was restored."), str(error))) from None
    kept = [await session.keep_list(*packed) for packed in backup.lists]
    counts = await in_slices(restoring(session.storage, backup.texts))
    await _show_latest(session, backup)
    saved = await session.storage.kept() and all(kept)
    if faults := list(_faults(counts, saved=saved)):
        raise Refused(sentences(*faults, *_summary(counts, len(kept))))
    return sentences(say("Restored."), *_summary(counts, len(kept)))


async def _read(file: PickedFile) -> Backup:
    if file.size > MAX_BACKUP:
        raise Refused(say("The file is larger than 200 MB."))
    text = await text_of(file, MAX_BACKUP)
    if not is_backup(text):
        raise Refused(say("The file is not a backup. A single game opens from My games."))
    return await in_slices(reading_backup(text))


async def _show_latest(session: Session, backup: Backup) -> None:
    """Carry on where the backup left off, unless a game has begun here."""
    session.stored_elsewhere(None)
    if not (session.table.notation or session.table.undone):
        with suppress(Refused):  # it had not begun there either, or My games will report it
            await session.switch_to(backup.current)


def _summary(counts: Counter[str], lists: int) -> Iterator[str]:
    if new := counts["new"] + counts["copy"]:
        yield say_count("{count} game added.", "{count} games added.", new)
    if later := counts["later"]:
        yield say_count("{count} game continued.", "{count} games continued.", later)
    if here := counts["known"]:
        yield say_count("{count} game was already here.", "{count} games were already here.", here)
    if lists:
        yield say_count("{count} word list.", "{count} word lists.", lists)


def _faults(counts: Counter[str], *, saved: bool) -> Iterator[str]:
    if left_out := counts["no room"]:
        yield say_count(
            "{count} game did not fit on this device, so keep the file.",
            "{count} games did not fit on this device, so keep the file.",
            left_out,
        )
    if damaged := counts["damaged"]:
        yield say_count(
            "{count} game in the file is damaged, and is kept apart in My games.",
            "{count} games in the file are damaged, and are kept apart in My games.",
            damaged,
        )
    if not saved:
        yield say(
            "The browser’s storage is blocked or full, so some of it lasts for this visit only."
        )
