"""Small tools for the DOM. Text always goes in as text, never as markup."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar, cast, overload

from pyscript import document
from pyscript.ffi import create_proxy

if TYPE_CHECKING:
    import js
    from pyscript.ffi import Proxy

Child: TypeAlias = "js.HTMLElement | str"
Value: TypeAlias = str | int | bool | None  # True sets a bare attribute; False and None remove it
E = TypeVar("E", bound="js.Event")

_SVG = "http://www.w3.org/2000/svg"


@overload
def el(tag: Literal["input"], **attributes: Value) -> js.HTMLInputElement: ...
@overload
def el(tag: Literal["textarea"], *text: str, **attributes: Value) -> js.HTMLTextAreaElement: ...
@overload
def el(tag: Literal["select"], *children: Child, **attributes: Value) -> js.HTMLSelectElement: ...
@overload
def el(tag: Literal["details"], *children: Child, **attributes: Value) -> js.HTMLDetailsElement: ...
@overload
def el(tag: Literal["dialog"], *children: Child, **attributes: Value) -> js.HTMLDialogElement: ...
@overload
def el(tag: str, *children: Child, **attributes: Value) -> js.HTMLElement: ...
def el(tag: str, *children: Child, **attributes: Value) -> js.HTMLElement:
    """A new element: ``el("p.note", "Hello", aria_live="polite")``."""
    name, *classes = tag.split(".")
    node = document.createElement(name)
    if classes:
        node.className = " ".join(classes)
    for key, value in attributes.items():
        if value is not None and value is not False:
            set_attribute(node, key.rstrip("_").replace("_", "-"), value)
    if children:
        node.append(*children)
    return node


def svg(tag: str, *children: Child, **attributes: str | float) -> js.HTMLElement:
    """A new SVG element."""
    node = document.createElementNS(_SVG, tag)
    for key, value in attributes.items():
        node.setAttribute(key.rstrip("_").replace("_", "-"), str(value))
    node.append(*children)
    return node


def icon(name: str) -> js.HTMLElement:
    """One of the symbols in index.html."""
    return svg("svg", svg("use", href=f"#icon-{name}"), class_="icon", aria_hidden="true")


def find(selector: str) -> js.HTMLElement:
    """An element of index.html."""
    if node := document.querySelector(selector):
        return node
    raise LookupError(f"the page has no {selector}")


def by_id(name: str) -> js.HTMLElement:
    """The element of index.html with this id."""
    return find(f"#{name}")


def set_attribute(node: js.HTMLElement, name: str, value: Value) -> None:
    """Set an attribute, or remove it."""
    if value is None or value is False:
        node.removeAttribute(name)
    else:
        node.setAttribute(name, "" if value is True else str(value))


class Live:
    """An element that remembers what it shows, so that only changes cross into JavaScript."""

    __slots__ = ("_attributes", "_text", "node")

    def __init__(self, node: js.HTMLElement) -> None:
        self.node = node
        self._text: str | None = None
        self._attributes: dict[str, Value] = {}

    def text(self, text: str) -> None:
        if text != self._text:
            self._text = self.node.textContent = text

    def set(self, name: str, value: Value) -> None:
        """Set an attribute. One that was never set here is taken to be absent."""
        if value is False:
            value = None
        if value != self._attributes.get(name):
            self._attributes[name] = value
            set_attribute(self.node, name, value)

    def show(self, shown: bool) -> None:
        """Show or hide the element, however the markup left it."""
        if self._attributes.get("hidden") is not (hidden := not shown):
            self._attributes["hidden"] = self.node.hidden = hidden


class Listeners:
    """Event listeners that end together. JavaScript cannot free a Python callback by itself."""

    def __init__(self) -> None:
        self._added: list[tuple[js.EventTarget, str, Proxy[..., object], bool]] = []

    def on(
        self, node: js.EventTarget, event: str, handle: Callable[[E], object], first: bool = False
    ) -> None:
        """Listen until `release`. With `first`, hear the event before its target does."""
        proxy = create_proxy(handle)
        node.addEventListener(event, proxy, first)
        self._added.append((node, event, proxy, first))

    def button(
        self, label: Child, run: Callable[[], object], style: str = "", **attributes: Value
    ) -> js.HTMLButtonElement:
        """A button. Styles are ``primary``, ``danger``, ``quiet`` and ``word``."""
        node = el(f"button.{style}" if style else "button", label, type="button", **attributes)
        self.on(node, "click", lambda _: run())
        return cast("js.HTMLButtonElement", node)

    def release(self) -> None:
        """Stop listening and free the callbacks."""
        for node, event, proxy, first in self._added:
            node.removeEventListener(event, proxy, first)
            asyncio.get_event_loop().call_soon(proxy.destroy)  # one of them may be running now
        self._added.clear()
