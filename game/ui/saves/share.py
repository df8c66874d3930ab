"""The Share dialog: a game as a link, a QR code or a file."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from pyscript import window
from pyscript.ffi import to_js

from game.rules.game import Game
from game.rules.state import Seat
from game.screens.routes import Go, ToDialog
from game.screens.saves.share import Share
from game.screens.shell.session import Session
from game.text import say
from game.ui.kit import files
from game.ui.kit.clipboard import can_send, copying, sending
from game.ui.kit.dialog import ask
from game.ui.kit.dom import el
from game.ui.kit.forms import Choice, field, text_input
from game.ui.kit.job_dialog import JobDialog
from game.ui.saves.qr_code import qr_code


def show(session: Session, go: Go, shown: Game | None) -> None:
    """Open the dialog."""
    location = window.location
    address = f"{location.protocol}//{location.host}{location.pathname}"
    _ShareDialog(Share(session, shown, address, location.hostname), go).open()


class _ShareDialog(JobDialog):
    def __init__(self, share: Share, go: Go) -> None:
        super().__init__(share.title)
        self._share, self._go, body = share, go, self.body
        self._reader = Choice(say("This link is for"), share.readers, "them")
        self._link = link = text_input(readonly=True, translate="no")
        self._picture = el("div", hidden=True)
        self.on(link, "click", lambda _: link.select())
        self.on(self._reader.node, "change", lambda _: self._show_link())

        copy = partial(self._hand_over, lambda: copying(link, say("Link copied.")))
        send = partial(self._hand_over, lambda: sending(link.value))
        save = partial(self.run, "", partial(share.save_record, files.download))
        draw = partial(self.run, say("Drawing the code…"), self._draw, firm=False)
        ways = el(
            "div.ways",
            self.button(say("Copy link"), copy, "primary"),
            *([self.button(say("Send with…"), send)] if can_send() else []),
            self.button(say("QR code"), draw),
            self.button(say("Save as file"), save),
        )
        about = el("p", say("Carry on with it on another device, or show it to someone."))
        body.append(self._reader.node if share.opponent else about)
        body.append(field(say("Link"), link), ways, self._picture)
        if share.list_note:
            save = partial(self.run, "", partial(share.save_list, files.download))
            button = self.button(say("Save the word list"), save)
            body.append(el("div.needs", el("p", share.list_note), button))
        if share.address_note:
            body.append(el("p.note", share.address_note))
        if share.seats:
            seats = [self.button(label, partial(self._sit, seat)) for seat, label in share.seats]
            how = say("Send a link after each move. Whoever opens it gets the other seat.")
            body.append(el("h3", say("Play by link")), el("p", how), el("div.ways", *seats))
        if share.opponent:
            body.append(self.button(say("Stop playing by link"), self._ask_to_stop, "quiet.danger"))
            reply = self.closing(partial(go, ToDialog.OPEN_GAME))
            self.footer.append(self.button(say("Paste their reply"), reply))
        self.footer.append(self.button(say("Done"), self.close))
        self.run("", self._make_links)

    def _sit(self, seat: Seat | None) -> None:
        self.close()
        if self._share.take_seat(seat):
            self._go(ToDialog.SHARE)

    def _ask_to_stop(self) -> None:
        detail = say("Both players will then move on this device.")
        ask(say("Stop playing by link?"), detail, say("Stop"), partial(self._sit, None))

    async def _make_links(self) -> None:
        await self._share.make_links()
        self._show_link()

    def _show_link(self) -> None:
        self._link.value, self._picture.hidden = self._share.link(self._reader.value), True

    def _hand_over(self, begin: Callable[[], Awaitable[str | None]]) -> None:
        if self._link.value:
            outcome = begin()  # within the tap, for Safari
            self.run("", lambda: outcome)

    async def _draw(self) -> str:
        if not self._link.value:
            await self._make_links()  # which says why there is none
        link = self._link.value
        self._picture.replaceChildren(await qr_code(link))
        if link != self._link.value:
            return ""  # the other reader was chosen meanwhile
        self._picture.hidden = False
        # Once the footer has grown to hold the note.
        asyncio.get_event_loop().call_soon(
            self._picture.scrollIntoView, to_js({"block": "nearest"})
        )
        return self._share.code_note
