"""The dialog that shares a daily puzzle's result."""

from collections.abc import Awaitable

from game.screens.forms import Button, Entry, Exports, Form, Item
from game.text import say


class ShareResult(Form):
    """Shows the result in a field, so that it can be copied even without a clipboard."""

    focus = "copy"

    def __init__(self, result: str, link: str, exports: Exports) -> None:
        super().__init__()
        self._text, self._exports = f"{result}\n{exports.address}{link}", exports

    def title(self) -> str:
        return say("Share result")

    def body(self) -> list[Item]:
        return [Entry("result", say("Your result"), self._text, None, rows=6)]

    def footer(self) -> list[Item]:
        text, copy, buttons = self._text, self._exports.copy, list[Item]()
        if send := self._exports.send:
            buttons.append(Button("send", say("Send with…"), lambda: self._await(send(text))))
        done = say("Result copied.")
        copying = Button("copy", say("Copy"), lambda: self._await(copy(text, done)), "primary")
        return [*buttons, copying]

    def _await(self, outcome: Awaitable[str | None]) -> None:
        self.run("", lambda: outcome)
