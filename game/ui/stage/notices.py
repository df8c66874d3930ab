"""Messages outside the game: one that passes, and ones that stand until their cause is gone."""

import asyncio

from js import HTMLElement

from game.screens.shell.notices import Notices, Toast
from game.text import say
from game.ui.kit.dialog import dialog_changes, open_dialogs
from game.ui.kit.dom import Listeners, by_id, el, icon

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
                banner, listeners = el("div.banner", el("p", text)), Listeners()
                label = say("Dismiss")
                banner.append(
                    listeners.button(icon("close"), banner.remove, "quiet", aria_label=label)
                )
                by_id("banners").append(banner)
                self._banners[key] = (text, banner, listeners)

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
