"""Draws a `Form` as a dialog. A control is made anew only if more than its value has changed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from pyscript import document
from pyscript.ffi import to_js

from game.screens import forms
from game.screens.forms import Form, Item
from game.ui.kit import files
from game.ui.kit.dialog import Dialog, ask, dialog_changes
from game.ui.kit.dom import Live, el, icon
from game.ui.kit.forms import checkbox, field, select, switch, text_input

if TYPE_CHECKING:
    from js import File, HTMLElement, KeyboardEvent

_CHANGEABLE = ("value", "change", "placeholder", "text", "items", "summary")


class _Control(NamedTuple):
    node: HTMLElement
    update: Callable[[Any], object] = lambda _: None  # takes the kind of item that made it


class FormDialog(Dialog):
    """An open dialog that follows its form."""

    def __init__(self, form: Form, style: str) -> None:
        super().__init__(form.title(), f"form.{style}")
        self._form, self._page = form, form.page
        self._items: dict[str, Item] = {}
        self._drawn: dict[str, tuple[object, _Control]] = {}
        self._children: dict[str, list[HTMLElement]] = {}
        self._status, self._buttons = Live(el("p.status", role="status")), el("div.buttons")
        self.footer.append(self._status.node, self._buttons)
        self.follow(form.changes, self._draw)
        self.closed.listen(form.close)
        self.open()

    def layers(self) -> int:
        return 1 + self._form.pages_behind()

    def back(self) -> None:
        self._form.change(self._form.back)

    def _draw(self) -> None:
        form, focused = self._form, document.activeElement
        if form.closed:
            self.close()
            return
        holder = focused.closest("[data-item]")
        self.retitle(form.title())
        self._fill("body", self.body, form.body())
        self._fill("footer", self._buttons, form.footer())
        self._status.text(form.status)
        self._status.set("class", "status problem" if form.problem else "status")
        if form.page != self._page:
            self._page, self.body.scrollTop = form.page, 0
            self.body.focus()
            dialog_changes.announce()
        elif holder and not focused.isConnected:
            self._focus(holder.dataset.item)
        if question := form.question:
            form.question = None
            ask(*question)

    def _focus(self, key: str) -> None:
        node = self._drawn[key][1].node if key in self._drawn else self.body
        inner = node.querySelector(":checked:not(option)") or node.querySelector("input, select")
        ((inner or node) if node.isConnected and key in self._drawn else self.body).focus()

    def _fill(self, key: str, parent: HTMLElement, items: list[Item]) -> None:
        """Nodes that stay are never moved, since that would take the focus from them."""
        old, new = self._children.get(key, []), list(map(self._node, items))
        self._children[key] = new
        for node in old:
            if not any(node is other for other in new):
                node.remove()
        for place, node in enumerate(new):
            if not any(node is other for other in old):
                (new[place - 1].after if place else parent.prepend)(node)

    def _node(self, item: Item) -> HTMLElement:
        shape = [value for name, value in item._asdict().items() if name not in _CHANGEABLE]
        self._items[item.key] = item
        if item.key not in self._drawn or self._drawn[item.key][0] != shape:
            self._children.pop(item.key, None)
            self._drawn[item.key] = shape, self._made(item)
            self._drawn[item.key][1].node.dataset.item = item.key
        control = self._drawn[item.key][1]
        control.update(item)
        return control.node

    def _changed(self, key: str, *value: object) -> None:
        if not isinstance(item := self._items[key], forms.Note | forms.Group):
            self._form.change(item.change, *value)

    def _made(self, item: Item) -> _Control:
        changed = partial(self._changed, item.key)
        match item:
            case forms.Note():
                tag = "h3" if item.style == "title" else "p"
                own = {"translate": "no", "dir": "auto"} if item.style == "words" else {}
                text = Live(el(tag, class_=item.style, **own))
                return _Control(text.node, lambda now: text.text(now.text))
            case forms.Button():
                spoken = item.spoken or (item.label if item.icon else None)
                label = icon(item.icon) if item.icon else el("bdi", item.label)
                node = self.button(label, changed, item.style, aria_label=spoken)
                node.append(*([el("small", item.note)] if item.note else []))
                return _Control(node)
            case forms.FileButton():

                def picked(file: File) -> None:
                    changed(forms.PickedFile(file.name, file.size, partial(files.read, file)))

                return _Control(files.picker(self, item.label, picked, item.style))
            case forms.Toggle():
                box = checkbox(checked=item.value)
                self.on(box, "change", lambda _: changed(box.checked))
                row = switch(item.label, item.note, box)
                return _Control(row, lambda now: setattr(box, "checked", now.value))
            case forms.Entry():
                return self._entry(item, changed)
            case forms.Pick():
                return (self._cards if item.style else self._list)(item, changed)
            case forms.Group():
                return self._group(item)

    def _entry(self, item: forms.Entry, changed: Callable[[str], None]) -> _Control:
        box = text_input() if item.rows == 1 else el("textarea", rows=item.rows, spellcheck="false")
        live = Live(box)
        live.set("maxlength", item.limit)
        live.set("aria-label", item.spoken or None)
        live.set("enterkeyhint", "next" if item.then else None)
        live.set("autocapitalize", "words" if item.then else "off")
        live.set("autocorrect", "off")

        def key_pressed(event: KeyboardEvent) -> None:
            if item.then and getattr(event, "key", "") == "Enter" and not event.isComposing:
                event.preventDefault()
                self._focus(item.then)

        def update(now: forms.Entry) -> None:
            live.set("placeholder", now.placeholder or None)
            if box.value != now.value:
                box.value = now.value

        self.on(box, "input", lambda _: changed(box.value))
        self.on(box, "keydown", key_pressed)
        return _Control(field(item.label, box), update)

    def _list(self, item: forms.Pick, changed: Callable[[int], None]) -> _Control:
        box = select([(value, option.label) for value, option in item.options.items()], "")
        self.on(box, "change", lambda _: changed(box.selectedIndex))
        return _Control(
            field(item.label, box), lambda now: setattr(box, "selectedIndex", now.value)
        )

    def _cards(self, item: forms.Pick, changed: Callable[[int], None]) -> _Control:
        radios = [el("input", type="radio", name=f"{self.id}-{item.key}") for _ in item.options]
        cards = []
        for place, (radio, (label, *notes)) in enumerate(
            zip(radios, item.options.values(), strict=True)
        ):
            self.on(radio, "change", partial(lambda chosen, _: changed(chosen), place))
            face = el("span", el("b", label), *[el("small", note) for note in notes if note])
            cards.append(el("label", radio, face))

        def update(now: forms.Pick) -> None:
            for place, radio in enumerate(radios):
                radio.checked = place == now.value

        node = el(f"fieldset.choice.{item.style}", el("legend", item.label), el("div", *cards))
        return _Control(node, update)

    def _group(self, item: forms.Group) -> _Control:
        inside = el("div", class_=item.style, data_seat=item.seat)
        if not item.label:
            return _Control(inside, lambda now: self._fill(item.key, inside, now.items))
        note = Live(el("small"))
        fold = el("details", el("summary", el("span", item.label), " ", note.node), inside)

        def toggled(_: object) -> None:
            self._draw()
            if fold.open:  # or it might open out of sight, under the footer
                fold.scrollIntoView(to_js({"block": "nearest"}))

        def update(now: forms.Group) -> None:
            note.text(now.summary)
            if fold.open:  # what is folded away is not made until it is wanted
                self._fill(item.key, inside, now.items)

        self.on(fold, "toggle", toggled)
        return _Control(fold, update)
