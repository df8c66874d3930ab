"""Numbers and lists as a language writes them, by the browser's `Intl`."""

from pyscript import window
from pyscript.ffi import to_js

from game.text.catalogue import Formats


class IntlFormats(Formats):
    """It knows, for one, that Spanish says "A u O" and "A e I"."""

    def __init__(self, code: str) -> None:
        self._code = code

    def number(self, number: int) -> str:
        return window.Intl.NumberFormat.new(self._code).format(number)

    def separators(self, items: list[str], either: bool) -> list[str]:
        kind = to_js({"type": "disjunction" if either else "conjunction"})
        lists = window.Intl.ListFormat.new(self._code, kind)
        parts = lists.formatToParts(to_js([str(item) for item in items])).to_py()
        return [part["value"] for part in parts if part["type"] == "literal"]
