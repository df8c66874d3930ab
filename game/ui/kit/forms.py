"""Labelled form controls for dialogs."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import count
from typing import TYPE_CHECKING

from game.ui.kit.dom import Value, el

if TYPE_CHECKING:
    from js import HTMLElement, HTMLInputElement, HTMLSelectElement

_groups = count()


def field(label: str, control: HTMLElement) -> HTMLElement:
    """A control under its label."""
    return el("label.field", el("span", label), control)


def text_input(value: str = "", **attributes: Value) -> HTMLInputElement:
    """A line of text that the browser neither corrects nor fills in."""
    untouched = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
    return el("input", type="text", value=value, **untouched, **attributes)


def select(options: Iterable[tuple[str | int, str]], value: str | int) -> HTMLSelectElement:
    """A drop-down list of values and their labels."""
    items = [el("option", label, value=own, selected=own == value) for own, label in options]
    return el("select", *items)


def switch(label: str, note: str, control: HTMLElement) -> HTMLElement:
    """A checkbox with its label and a line that explains it."""
    return el("label.switch", el("span", label, el("small", note)), control)


def checkbox(*, checked: bool) -> HTMLInputElement:
    """A checkbox, drawn as a switch."""
    return el("input", type="checkbox", role="switch", checked=checked)


class Choice:
    """Radio buttons drawn as a row of cards. An option is a value, a label and small print."""

    def __init__(self, legend: str, options: Iterable[tuple[str, str, str]], value: str) -> None:
        group = f"choice-{next(_groups)}"
        self._radios: dict[str, HTMLInputElement] = {}
        cards = []
        for own, label, note in options:
            self._radios[own] = el("input", type="radio", name=group, checked=own == value)
            small = [el("small", note)] if note else []
            cards.append(el("label", self._radios[own], el("span", label, *small)))
        self.node = el("fieldset.choice", el("legend", legend), el("div", *cards))

    @property
    def value(self) -> str:
        """The chosen value, or an empty text."""
        return next((own for own, radio in self._radios.items() if radio.checked), "")
