"""Messages outside the game: one that passes, and ones that stand until their cause is gone."""

import asyncio

import site_files  # web/late.js
from js import HTMLElement

from game.errors import newer_met
from game.screens.shell.notices import OUTDATED, Notices, Toast
from game.screens.tasks import spawn
from game.text import say
from game.ui.kit.dialog import dialog_changes, open_dialogs
from game.ui.kit.dom import Listeners, Live, by_id, el, icon
from game.ui.stage.touch import hold_off

_SECONDS_TO_READ = 4.0
_SECONDS_A_CHARACTER = 0.04
_SECONDS_TO_NOTICE = 0.1  # for a screen reader to find a live region that has just come up


class NoticesView:
    """The toast and the banners."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._toast: Toast | None = None
        self._region = by_id("toast")
        self._until = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._banners: dict[str, tuple[str, HTMLElement, Listeners]] = {}
        dialog_changes.listen(self._show_toast_soon)
        newer_met.listen(lambda: asyncio.get_event_loop().call_soon(self._offer_in_dialog))

    def draw(self) -> None:
        """Show what is new."""
        toast, banners = self._notices.toast, self._notices.banners
        if toast is not self._toast:
            self._toast = toast
            seconds = _SECONDS_TO_READ + _SECONDS_A_CHARACTER * len(toast.text) if toast else 0
            self._until = asyncio.get_event_loop().time() + seconds
            self._show_toast_soon()
        for key in [key for key, shown in self._banners.items() if shown[0] != banners.get(key)]:
            _, banner, listeners = self._banners.pop(key)
            listeners.release()
            banner.remove()
        for key, text in banners.items():
            if text and key not in self._banners:
                listeners = Listeners()
                by_id("banners").append(banner := self._banner(key, text, listeners))
                self._banners[key] = (text, banner, listeners)

    def _banner(self, key: str, text: str, listeners: Listeners) -> HTMLElement:
        banner = el("div.banner", el("p", text))

        def dismiss() -> None:
            banner.remove()
            if key == OUTDATED:  # so that the next link or message offers it again
                self._notices.warn(key, "")

        if key == OUTDATED:
            banner.append(listeners.button(say("Update now"), lambda: spawn(self._update())))
        banner.append(listeners.button(icon("close"), dismiss, "quiet", aria_label=say("Dismiss")))
        hold_off(Live(banner))
        return banner

    def _offer_in_dialog(self) -> None:
        """An open dialog covers the page's banners."""
        text = self._notices.banners.get(OUTDATED)
        if text and open_dialogs and not (dialog := open_dialogs[-1]).node.querySelector(".banner"):
            dialog.body.after(self._banner(OUTDATED, text, dialog))

    async def _update(self) -> None:
        self._notices.notify(say("Fetching the update…"))
        if not await site_files.update():
            self._notices.notify(say("No newer release could be fetched here. Try again later."))

    def _show_toast_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._region.replaceChildren()
        loop = asyncio.get_event_loop()
        wanted = self._until > loop.time()
        self._timer = loop.call_later(_SECONDS_TO_NOTICE, self._show_toast) if wanted else None

    def _show_toast(self) -> None:
        # An open dialog covers the page and hides it from screen readers, so each has a region.
        self._region = open_dialogs[-1].toast if open_dialogs else by_id("toast")
        self._region.textContent = self._toast.text if self._toast else ""
        loop = asyncio.get_event_loop()
        left = max(0, self._until - loop.time())  # the tab may have slept, and Pyodide would raise
        self._timer = loop.call_later(left, self._region.replaceChildren)
