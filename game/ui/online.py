"""Gives online play the browser's sockets, nostr-tools, the tab's title and the page's events."""

from __future__ import annotations

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property

from js import MessageEvent, WebSocket
from pyodide.ffi import JsBuffer, JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.screens.online.games import OnlineGames
from game.screens.shell.navigator import Navigator
from game.screens.shell.session import Session
from game.screens.tasks import spawn
from game.ui import assets
from game.ui.kit.dom import Listeners

_TITLE_WAIT = 0.2  # seconds. A new title takes milliseconds, so a move is sent and shown first


def start_online_play(session: Session, navigator: Navigator) -> None:
    """Begin to follow this device's games with other devices."""
    network, listeners, plain = _Network(), Listeners(), document.title
    games = OnlineGames(session, navigator, network)

    # Only Safari has `standalone`, and only its tabs are cleared after a week without a visit.
    games.may_be_cleared = getattr(window.navigator, "standalone", None) is False

    def retitle() -> None:
        if document.title != (title := " · ".join(filter(None, [games.title(), plain]))):
            document.title = title
        if hasattr(window.navigator, "setAppBadge"):  # even with no change: it outlasts the page
            spawn(_show_badge(len(games.waiting())))

    def shown_or_hidden(_event: object = None) -> None:
        games.set_visible(not document.hidden)
        retitle()

    games.changes.listen(lambda: network.later(_TITLE_WAIT, retitle))
    listeners.on(window, "online", lambda _: games.mailbox.refresh())
    listeners.on(window, "offline", lambda _: games.mailbox.lost())
    listeners.on(window, "pagehide", lambda _: games.set_visible(False))
    listeners.on(window, "pageshow", shown_or_hidden)
    listeners.on(document, "visibilitychange", shown_or_hidden)
    shown_or_hidden()


async def _show_badge(count: int) -> None:
    with suppress(JsException):  # the app is not installed, or may not show one
        await window.navigator.setAppBadge(count)


class _Key:
    """The secret key is the seed's hash."""

    def __init__(self, seed: str) -> None:
        self._nostr = nostr = window.nostrTools
        self._secret = nostr.sha256(nostr.utf8ToBytes(seed))
        self.public = nostr.getPublicKey(self._secret)

    @cached_property
    def _to_itself(self) -> JsBuffer:
        return self._nostr.getConversationKey(self._secret, self.public)

    def sign(self, event: str) -> str:
        signed = self._nostr.finalizeEvent(window.JSON.parse(event), self._secret)
        return window.JSON.stringify(signed)

    def encrypt(self, text: str) -> str:
        return self._nostr.encrypt(text, self._to_itself)

    def decrypt(self, content: str) -> str:
        try:
            return self._nostr.decrypt(content, self._to_itself)
        except JsException:
            return ""

    def shared_with(self, public: str) -> str:
        return self._nostr.getConversationKey(self._secret, public).to_bytes().hex()


class _Socket(Listeners):
    def __init__(
        self,
        url: str,
        opened: Callable[[], None],
        heard: Callable[[str], None],
        closed: Callable[[], None],
    ) -> None:
        super().__init__()

        def on_message(event: MessageEvent) -> None:
            if isinstance(data := event.data, str):
                heard(data)

        self._socket: WebSocket | None = None
        try:
            self._socket = socket = window.WebSocket.new(url)
        except JsException:  # as for ws: on an https page. The wait for it then runs out
            return
        self.on(socket, "open", lambda _: opened())
        self.on(socket, "message", on_message)
        self.on(socket, "close", lambda _: closed())

    def send(self, text: str) -> None:
        if self._socket:
            self._socket.send(text)

    def close(self) -> None:
        self.release()
        if self._socket:
            self._socket.close()


class _Network:
    connect, key, now = _Socket, _Key, staticmethod(time.time)

    def __init__(self) -> None:
        self.relays: Sequence[str] = assets.relays()

    def verified(self, event: str) -> bool:
        with suppress(JsException):  # NaN is JSON to Python alone
            return window.nostrTools.verifyEvent(window.JSON.parse(event))
        return False

    def chance(self) -> float:
        return os.urandom(1)[0] / 256

    def site_time(self, told: Callable[[float | None], None]) -> None:
        async def ask() -> None:
            seconds = None
            with suppress(JsException):  # an address that no cache has seen
                reply = await window.fetch(f"./?{os.urandom(6).hex()}", to_js({"method": "HEAD"}))
                seconds = window.Date.parse(reply.headers.get("Date")) / 1000
            told(seconds if seconds and seconds > 0 else None)

        spawn(ask())

    def later(self, seconds: float, call: Callable[[], object]) -> asyncio.Handle:
        return asyncio.get_event_loop().call_later(seconds, call)
