"""Opens a game from elsewhere: a link in the address, pasted text or a file."""

from functools import partial
from time import time

from pyscript import document, window

from game.rules.game import Game
from game.rules.record import MAX_RECORD, is_record, parse_record
from game.rules.state import Seat
from game.screens.narration import name
from game.screens.tasks import in_slices
from game.storage.backup import is_backup
from game.storage.link import following, has_link
from game.storage.receiving import Receipt, auditing, receiving
from game.storage.saved import Saved
from game.table.table import Table
from game.ui.app import App
from game.ui.kit import files
from game.ui.kit.dialog import Dialog
from game.ui.kit.dom import Event, Node, el
from game.ui.kit.forms import field
from game.ui.kit.job_dialog import JobDialog
from game.words.importing.text_file import sniffing

_NEWS = {
    "new": "Game opened. It is kept in My games.",
    "same": "This device already has that game, with the same moves.",
    "earlier": "That was an earlier state of this game. Here is the latest.",
    "copy": "Those moves differ from this device’s, so this is a copy. Both are in My games.",
}


def show(app: App) -> None:
    """Open the dialog."""
    dialog = JobDialog("Open a link or file")
    pasted = el("textarea.link", rows=4, autocapitalize="off", spellcheck="false")

    def open_pasted() -> None:
        dialog.run("Opening…", partial(_open_text, app, pasted.value))

    def key_pressed(event: Event) -> None:
        if event.key == "Enter" and has_link(pasted.value):
            event.preventDefault()
            open_pasted()

    dialog.on(pasted, "keydown", key_pressed)
    dialog.body.append(
        field("Paste a link, or a game’s record", pasted),
        el("p.note", "Your other games stay as they are."),
    )
    dialog.footer.append(
        files.picker(
            dialog,
            "Choose a file",
            lambda file: dialog.run("Opening…", lambda: _open_file(app, file)),
        ),
        dialog.button("Open", open_pasted, "primary"),
    )
    dialog.open(pasted)


async def open_address(app: App) -> None:
    """Open the link that the page was given."""
    location, fragment = window.location, window.location.hash
    app.warn("link", "")
    try:
        try:
            arrival = await _take_in(app, *await in_slices(following(fragment)))
        finally:
            # Every reload would open it again. Until the game is saved, that is what should happen.
            if location.hash == fragment:
                window.history.replaceState(None, "", location.href.partition("#")[0])
        await _show(app, *arrival)
    except ValueError as error:
        app.warn("link", str(error))


async def _open_file(app: App, file: Node) -> None:
    try:
        start = await in_slices(sniffing(await files.read(file.slice(0, MAX_RECORD + 1))))
    except ValueError as error:
        raise ValueError(f"This file is not a game: it {error}") from None
    if is_backup(start):
        _close_dialogs()
        app.open("keeping.backup", file)
    elif file.size > MAX_RECORD:
        raise ValueError("A game’s record is 1 MB at most, and this file is larger")
    else:
        await _open_text(app, "".join(start.chunks()), link_expected=False)


async def _open_text(app: App, text: str, *, link_expected: bool = True) -> None:
    # A player's name may look like a link, so a record's title is looked for first.
    if not is_record(text) and (link_expected or has_link(text)):
        arrival = await _take_in(app, *await in_slices(following(text)))
    else:
        arrival = await _take_in(app, text, None)
    await _show(app, *arrival)


async def _take_in(app: App, text: str, seat: Seat | None) -> tuple[Game, Receipt]:
    """Save the game in a record."""
    keeper = app.keeper
    try:
        record = parse_record(text)
        lexicon = await keeper.lexicon_or_bundled(record.setup.word_list)
        table = Table(await in_slices(record.replaying(Game.start(record.setup, lexicon))))
    except ValueError as error:
        raise ValueError(f"This game cannot be opened ({error})") from None
    if seat is not None and not table.against_computer:
        table.seat, table.sent = seat, len(table.notation)
    return table.game, await in_slices(receiving(keeper.library, Saved.of(table, int(time()))))


async def _show(app: App, game: Game, receipt: Receipt) -> None:
    await app.keeper.switch_to(receipt.key)
    _close_dialogs()
    app.warn("link", "")
    app.notify(_news(receipt, app.table))
    if remarks := await in_slices(auditing(game, receipt.known, app.table.seat)):
        _point_out(remarks)


def _news(receipt: Receipt, table: Table) -> str:
    if receipt.kind == "later":
        count = len(table.notation) - receipt.known
        return "One new move." if count == 1 else f"{count} new moves."
    if receipt.kind == "new" and table.seat is not None:
        return f"You are {name(table.game, table.seat)} in this game, which is played by link."
    return _NEWS[receipt.kind]


def _point_out(remarks: list[str]) -> None:
    dialog = Dialog("About these moves", "saves")
    dialog.body.append(
        el("ul.remarks", *[el("li", remark) for remark in remarks]),
        el("p.note", "The moves stand. Whether to play on is up to you."),
    )
    dialog.footer.append(dialog.button("OK", dialog.close, "primary"))
    dialog.open()


def _close_dialogs() -> None:
    for dialog in list(document.querySelectorAll("dialog[open]")):
        dialog.close()
