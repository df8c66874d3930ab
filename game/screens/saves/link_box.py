"""The part of a dialog that shows a link, with buttons to copy it, send it or scan it."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from game.errors import Refused
from game.screens.forms import Button, Drawing, Entry, Exports, Form, Group, Item, Note
from game.text import say

_THIS_DEVICE = r"$|https?://(localhost|127\.0\.0\.1|\[::1\])[:/]"
_LONGEST_CODE = 1500  # characters. A camera can hardly read a finer code off a screen


class LinkBox:
    """The link's field and buttons. Their waits and errors show on the form that holds them."""

    def __init__(self, form: Form, exports: Exports, message: str = "") -> None:
        """A ``message`` goes before the link, in a chat app."""
        self._form, self._exports, self._message = form, exports, message
        self._codes: dict[str, tuple[bytes, ...]] = {}  # by link
        self._this_device_only = bool(re.match(_THIS_DEVICE, exports.address))

    def items(self, link: str, more: Sequence[Item] = (), marker: str = "") -> list[Item]:
        """The field and its buttons, which are disabled until there is a link."""
        exports = self._exports
        ways: list[tuple[str, str, Callable[[], object]]] = [
            ("copy", say("Copy link"), partial(self._hand, exports.copy, link, say("Link copied.")))
        ]
        if exports.send:
            text = f"{self._message}\n{link}".strip()
            ways.append(("send", say("Send with…"), partial(self._hand, exports.send, text)))
        draw = partial(self._form.run, say("Drawing the code…"), partial(self._draw, link))
        ways.append(("scan", say("QR code"), draw))
        buttons = [
            Button(key, text, press, "primary" if key == "copy" else "", disabled=not link)
            for key, text, press in ways
        ]
        items: list[Item] = [
            Entry("link", say("Link"), link, None, marker=marker),
            Group("ways", "ways", [*buttons, *more]),
        ]
        if link in self._codes:
            items.append(Drawing("code", "QR code", self._codes[link]))
        if self._this_device_only:
            note = say(
                "This address works only on this device. On another, paste the link in My games."
            )
            items.append(Note("address", note))
        return items

    def _hand(self, export: Callable[..., Awaitable[str | None]], *texts: str) -> None:
        outcome = export(*texts)
        self._form.run("", lambda: outcome, uninterruptible=True)

    async def _draw(self, link: str) -> str:
        if len(link) > _LONGEST_CODE:
            raise Refused(say("This game is too long for a QR code. Send the link or the file."))
        await asyncio.shield(self._exports.install("segno"))  # never half installed
        import segno

        await asyncio.sleep(0)
        # A packed game looks random under any mask, so trying all eight would hold up the page.
        self._codes = {link: tuple(map(bytes, segno.make_qr(link, error="L", mask=2).matrix))}
        await asyncio.sleep(0)
        return "" if self._this_device_only else say("Point the other device’s camera at the code.")
