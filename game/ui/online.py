"""Gives online play the browser's sockets, nostr-tools, the tab's title and the page's events."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence

from js import MessageEvent, WebSocket
from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from game.online.network import Event
from game.screens.online.games import OnlineGames
from game.screens.shell.navigator import Navigator
from game.screens.shell.session import Session
from game.ui import assets
from game.ui.kit.dom import Listeners

_TITLE_WAIT = 0.2  # seconds. A new title takes milliseconds, so a move is sent and shown first


def start_online_play(session: Session, navigator: Navigator) -> None:
    """Begin to follow this device's games with other devices."""
    network, listeners, plain = _Network(), Listeners(), document.title
    games = OnlineGames(session, navigator, network)

    def retitle() -> None:
        if document.title != (title := " · ".join(filter(None, [games.title(), plain]))):
            document.title = title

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


class _Keys:
    """The signing key is the seed's hash. A text is encrypted from that key to itself."""

    def __init__(self, seed: str) -> None:
        self._nostr = nostr = window.nostrTools
        self._secret = nostr.sha256(nostr.utf8ToBytes(seed))
        self.author = nostr.getPublicKey(self._secret)
        self._shared = nostr.getConversationKey(self._secret, self.author)

    def seal(self, kind: int, address: str, created_at: int, text: str) -> Event:
        content = self._nostr.encrypt(text, self._shared)
        fields = {"kind": kind, "tags": [["d", address]], "created_at": created_at}
        event = self._nostr.finalizeEvent(to_js(fields | {"content": content}), self._secret)
        return Event(event.id, window.JSON.stringify(event))

    def open(self, content: str) -> str:
        try:
            return self._nostr.decrypt(content, self._shared)
        except JsException:
            return ""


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
    connect, keys, now = _Socket, _Keys, staticmethod(time.time)

    def __init__(self) -> None:
        self.relays: Sequence[str] = assets.relays()

    def later(self, seconds: float, call: Callable[[], object]) -> asyncio.Handle:
        return asyncio.get_event_loop().call_later(seconds, call)
