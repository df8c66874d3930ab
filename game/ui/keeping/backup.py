"""The Backup dialog: everything on this device as one file, and back again."""

from collections import Counter
from contextlib import suppress
from functools import partial
from time import strftime

from game.screens.tasks import in_slices
from game.storage.backup import (
    MAX_BACKUP,
    Backup,
    PackedList,
    backing_up,
    is_backup,
    reading_backup,
)
from game.storage.restoring import restoring
from game.storage.word_lists import catalogue
from game.ui.app import App
from game.ui.kit import files
from game.ui.kit.dom import Node, el
from game.ui.kit.job_dialog import JobDialog
from game.words.importing.text_file import sniffing

_FATES = {
    "new": "added",
    "later": "brought up to date",
    "copy": "kept as a copy",
    "same": "already here",
    "earlier": "further on here",
    "damaged": "unreadable but kept",
}


def show(app: App, file: Node = None) -> None:
    """Open the dialog, and restore a file if one was already chosen."""
    dialog = JobDialog("Backup")

    def restore(chosen: Node) -> None:
        dialog.run("Restoring…", partial(_restore, app, chosen))

    dialog.body.append(
        el("p", "One file holds all your games, word lists, settings and puzzle results."),
        el("p.note", "Restoring adds to what is on this device. No game here is lost."),
    )
    dialog.footer.append(
        files.picker(dialog, "Restore", restore),
        dialog.button(
            "Back up", lambda: dialog.run("Backing up…", lambda: _back_up(app)), "primary"
        ),
    )
    dialog.open()
    if file is not None:
        restore(file)


async def _back_up(app: App) -> str:
    keeper, lists, lost = app.keeper, [], []
    for identity, name in catalogue(keeper.storage):
        if pieces := await keeper.lists.pieces(identity):
            lists.append(PackedList(identity, name, pieces))
        else:
            lost.append(f" The word list “{name}” could not be read, and is not in it.")
    lines = await in_slices(backing_up(keeper.storage, lists))
    await files.download(f"Empty Squares backup {strftime('%Y-%m-%d')}", "jsonl", lines)
    return "Saved. Keep the file somewhere other than this device." + "".join(lost)


async def _restore(app: App, file: Node) -> str:
    keeper, backup = app.keeper, await _read(file)
    counts = await in_slices(restoring(keeper.storage, backup.texts))
    kept = [await keeper.keep_list(*packed) for packed in backup.lists]
    keeper.load_settings()
    await _show_latest(app, backup)
    if not (keeper.storage.saving and all(kept)):
        raise OSError(
            "The browser’s storage is blocked or full: some of it lasts for this visit only"
        )
    return _summary(counts, len(kept))


async def _read(file: Node) -> Backup:
    try:
        if file.size > MAX_BACKUP:
            raise ValueError("it is larger than 200 MB")
        try:
            text = await in_slices(sniffing(await files.read(file)))
        except ValueError as error:
            raise ValueError(f"it {error}") from None
        if not is_backup(text):
            raise ValueError("it is not a backup. A single game opens from My games")
        return await in_slices(reading_backup(text))
    except ValueError as error:
        raise ValueError(f"Nothing was restored from this file: {error}") from None


async def _show_latest(app: App, backup: Backup) -> None:
    """Carry on where the backup left off, unless a game has begun here."""
    begun = app.table.notation or app.table.undone
    with suppress(ValueError):  # it had not begun there either, or My games will report it
        await app.keeper.switch_to(app.table.key if begun else backup.current)
    app.redraw()


def _summary(counts: Counter[str], lists: int) -> str:
    games = ", ".join(f"{counts[kind]} {fate}" for kind, fate in _FATES.items() if counts[kind])
    return f"Restored. Games: {games or 'none'}. Word lists: {lists or 'none'}."
