"""The Share dialog: the live game as a link, a QR code or a file."""

from functools import partial
from time import strftime

from pyscript import window
from pyscript.ffi import to_js

from game.rules.state import Seat
from game.screens.narration import name
from game.screens.tasks import in_slices
from game.storage.link import linking
from game.ui.app import App
from game.ui.kit import files
from game.ui.kit.clipboard import can_send, copying, sending
from game.ui.kit.dialog import ask
from game.ui.kit.dom import Node, el
from game.ui.kit.forms import Choice, field, text_input
from game.ui.kit.job_dialog import JobDialog

_THIS_DEVICE = ("", "localhost", "127.0.0.1", "[::1]")


def show(app: App) -> None:
    """Open the dialog."""
    if app.keeper.catch_up(app.table):
        app.redraw()
    Share(app).open()


class Share(JobDialog):
    """The ways to send the game. In a game by link, the link carries the seat of its reader."""

    def __init__(self, app: App) -> None:
        table = app.table
        self._app, self._game, self._seat = app, table.game, table.seat
        opponent = "" if table.seat is None else name(table.game, 1 - table.seat)
        super().__init__(f"Send to {opponent}" if opponent else "Share this game")
        readers = [("them", opponent, ""), ("me", "My other device", "")]
        self._reader = Choice("This link is for", readers, "them")
        self._link = text_input(readonly=True, translate="no")
        self._links: dict[str, str] = {}
        self._picture = el("div", hidden=True)
        self.on(self._link, "click", lambda _: self._link.select())

        if opponent:
            self.body.append(self._reader.node)
            self.on(self._reader.node, "change", lambda _: self._show_link())
            table.sent = len(table.notation)  # nobody can tell whether the link was taken
            app.keeper.save(table)
            app.redraw()
        else:
            self.body.append(el("p", "Carry on with it on another device, or show it to someone."))
        self.body.append(field("Link", self._link), self._ways(), self._picture)
        if window.location.hostname in _THIS_DEVICE:
            note = "This address works only on this device. On another, paste the link in My games."
            self.body.append(el("p.note", note))
        if opponent:
            self.body.append(self.button("Stop playing by link", self._ask_to_stop, "quiet.danger"))
            reply = self.closing(partial(app.open, "keeping.opening"))
            self.footer.append(self.button("Paste their reply", reply))
        elif not (table.against_computer or table.game.over):
            self._offer_seats()
        self.footer.append(self.button("Done", self.close))
        self.run("", self._make_links)

    def _ways(self) -> Node:
        ways = el("div.ways", self.button("Copy link", self._copy, "primary"))
        if can_send():
            ways.append(self.button("Send with…", self._send))
        ways.append(
            self.button("QR code", lambda: self.run("Drawing the code…", self._draw)),
            self.button("Save as file", lambda: self.run("", self._save)),
        )
        return ways

    def _offer_seats(self) -> None:
        seats = [
            self.button(f"I am {name(self._game, seat)}", partial(self._take_seat, seat))
            for seat in (0, 1)
        ]
        self.body.append(
            el("h3", "Play by link"),
            el("p", "Play from two devices, and send a link after each move. Who are you?"),
            el("div.ways", *seats),
        )

    def _take_seat(self, seat: Seat | None) -> None:
        app, table = self._app, self._app.table
        self.close()
        app.keeper.catch_up(table)
        table.seat, table.sent = seat, 0 if seat is None else len(table.notation)
        app.sit(table)
        if seat is not None and table.my_move:
            app.notify("You are playing by link. Make your move, then send it.")
        elif seat is not None:
            show(app)

    def _ask_to_stop(self) -> None:
        detail = "Both players will then move on this device."
        ask("Stop playing by link?", detail, "Stop", partial(self._take_seat, None))

    async def _make_links(self) -> None:
        seat, location = self._seat, window.location
        # The path of a file on disk is of no use to anyone else, and none of their business.
        address = "" if location.protocol == "file:" else location.origin + location.pathname
        seats = {"them": None if seat is None else 1 - seat, "me": seat}
        for reader, theirs in seats.items():
            self._links[reader] = address + await in_slices(linking(self._game, theirs))
        self._show_link()

    def _show_link(self) -> None:
        self._link.value, self._picture.hidden = self._links.get(self._reader.value, ""), True

    def _copy(self) -> None:
        if self._link.value:
            outcome = copying(self._link, "link")
            self.run("", lambda: outcome)

    def _send(self) -> None:
        if self._link.value:
            outcome = sending(self._link.value)
            self.run("", lambda: outcome)

    async def _draw(self) -> str:
        from game.ui.keeping.qr_code import qr_code

        if not self._link.value:
            await self._make_links()  # which says why there is none
        link = self._link.value
        self._picture.replaceChildren(await qr_code(link))
        if link != self._link.value:
            return ""  # the other reader was chosen meanwhile
        self._picture.hidden = False
        self._picture.scrollIntoView(to_js({"block": "nearest"}))
        return "Point the other device’s camera at the code."

    async def _save(self) -> str:
        one, other = (player.name for player in self._game.setup.players)
        title = f"Empty Squares {one} v {other} {strftime('%Y-%m-%d')}"
        await files.download(title, "txt", [self._game.to_record()])
        return "Saved. The file opens from My games."
