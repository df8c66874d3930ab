"""Modal dialogs."""

from __future__ import annotations

from itertools import count

from js import HTMLElement
from pyscript import document

from game.changes import Changes
from game.text import say
from game.ui.kit.dom import Listeners, el, icon

open_dialogs: list[Dialog] = []  # the topmost is last
dialog_changes = Changes()  # one has opened, closed or turned a page
_numbers = count()


class Dialog(Listeners):
    """A titled dialog. Fill `body` and `footer`, then `open` it. Closing frees its listeners."""

    def __init__(self, title: str, style: str) -> None:
        super().__init__()
        self.id = f"dialog-{next(_numbers)}"
        self.closed = Changes()  # announced once, however it is closed
        self.heading = el("h2", title, id=self.id)
        self.body = el("div.dialog-body", tabindex=0, role="group", aria_labelledby=self.id)
        self.footer = el("div.dialog-footer")
        # It stands empty from the start, or a screen reader might miss what is put in it.
        self.toast = el("p.toast", aria_live="polite")
        self.announcer = el("p.unseen", aria_live="polite", aria_atomic="true")
        self._cross = self.button(icon("close"), self.close, "quiet", aria_label=say("Close"))
        head = el("div.dialog-head", self.heading, self._cross)
        parts = (head, self.body, self.footer, self.toast, self.announcer)
        self.node = el("dialog", *parts, class_=style, aria_labelledby=self.id)
        self.on(self.node, "close", lambda _: self.close())

    def retitle(self, title: str) -> None:
        """Say the head again, since its title or the page's language may have changed."""
        self.heading.textContent = title
        self._cross.setAttribute("aria-label", say("Close"))

    def open(self, focus: HTMLElement | None = None) -> None:
        """Show the dialog, with the focus on the given control or else on its body."""
        document.body.append(self.node)
        self.node.showModal()
        (self.body if focus is None else focus).focus()
        open_dialogs.append(self)
        dialog_changes.announce()

    def close(self) -> None:
        """Close the dialog, if it is open. The focus goes back to where it was."""
        if self in open_dialogs:
            open_dialogs.remove(self)
            self.release()
            self.node.close()
            self.node.remove()
            self.closed.announce()
            dialog_changes.announce()

    def layers(self) -> int:
        """How many times Back is needed to close it."""
        return 1

    def back(self) -> None:
        """The browser's Back."""
        self.close()
